import { CATALOGUE as ABOARD } from './catalogue/aboard.ts';
import { archive } from './catalogue/archive.ts';
import { editor } from './catalogue/editor.ts';
import { faults } from './catalogue/faults.ts';
import { CATALOGUE as FIRST } from './catalogue/first.ts';
import { generator } from './catalogue/generator.ts';
import { master } from './catalogue/master.ts';
import { byHand } from './catalogue/paper/by-hand.ts';
import { desk, paper, sheet } from './catalogue/paper/desk.ts';
import { kit } from './catalogue/paper/kit.ts';
import { line } from './catalogue/paper/line.ts';
import { summary } from './catalogue/paper/summary.ts';
import { screen } from './catalogue/screen.ts';
import { serve } from './catalogue/serve.ts';
import { simulation } from './catalogue/simulation.ts';
import { troubles } from './catalogue/troubles.ts';

export const CATALOGUE = {
  ...FIRST,
  ...ABOARD,
  archive,
  generator,
  troubles,
  serve,
  simulation,
  faults,
  editor,
  line,
  sheet,
  desk,
  paper,
  kit,
  summary,
  byHand,
  master,
  screen,
} as const;
