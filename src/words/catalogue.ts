import { archive } from './catalogue/archive.ts';
import { CATALOGUE as CONSOLE } from './catalogue/console.ts';
import { debrief } from './catalogue/debrief.ts';
import { editor } from './catalogue/editor.ts';
import { faults } from './catalogue/faults.ts';
import { CATALOGUE as FIRST } from './catalogue/first.ts';
import { generator } from './catalogue/generator.ts';
import { hosting } from './catalogue/hosting.ts';
import { links } from './catalogue/links.ts';

import { byHand } from './catalogue/paper/by-hand.ts';
import { desk, sheet } from './catalogue/paper/desk.ts';
import { kit } from './catalogue/paper/kit.ts';
import { line } from './catalogue/paper/line.ts';
import { summary } from './catalogue/paper/summary.ts';

import { serve } from './catalogue/serve.ts';
import { simulation } from './catalogue/simulation.ts';
import { troubles } from './catalogue/troubles.ts';

export const CATALOGUE = {
  ...FIRST,
  ...CONSOLE,
  lobby: { ...FIRST.lobby, ...hosting },
  archive,
  links,
  generator,
  troubles,
  serve,
  simulation,
  faults,
  editor,
  line,
  sheet,
  desk,
  kit,
  summary,
  byHand,
  debrief,
} as const;
