import { archive } from './catalogue/archive.ts';
import { bridge } from './catalogue/bridge.ts';
import { card } from './catalogue/card.ts';
import { chart } from './catalogue/chart.ts';
import { coach } from './catalogue/coach.ts';
import { debrief } from './catalogue/debrief.ts';
import { editor } from './catalogue/editor.ts';
import { events } from './catalogue/events.ts';
import { faults } from './catalogue/faults.ts';
import { generator } from './catalogue/generator.ts';
import { goals } from './catalogue/goals.ts';
import { intercom } from './catalogue/intercom.ts';
import { lobby } from './catalogue/lobby.ts';
import { master } from './catalogue/master.ts';
import { officers, radio } from './catalogue/officers.ts';
import { orders } from './catalogue/orders.ts';
import { byHand } from './catalogue/paper/by-hand.ts';
import { desk, paper, sheet } from './catalogue/paper/desk.ts';
import { kit } from './catalogue/paper/kit.ts';
import { line } from './catalogue/paper/line.ts';
import { summary } from './catalogue/paper/summary.ts';
import { readings } from './catalogue/readings.ts';
import { refusals } from './catalogue/refusals.ts';
import { screen } from './catalogue/screen.ts';
import { serve } from './catalogue/serve.ts';
import { simulation } from './catalogue/simulation.ts';
import { solo } from './catalogue/solo.ts';
import { commander, engineer, navigator } from './catalogue/stations.ts';
import { terms } from './catalogue/terms.ts';
import { troubles } from './catalogue/troubles.ts';
import { ui } from './catalogue/ui.ts';

export const CATALOGUE = {
  terms,
  archive,
  generator,
  goals,
  orders,
  readings,
  refusals,
  troubles,
  events,
  serve,
  simulation,
  faults,
  ui,
  lobby,
  editor,
  chart,
  line,
  sheet,
  desk,
  paper,
  kit,
  summary,
  byHand,
  bridge,
  navigator,
  engineer,
  commander,
  officers,
  radio,
  solo,
  coach,
  card,
  intercom,
  master,
  debrief,
  screen,
} as const;
