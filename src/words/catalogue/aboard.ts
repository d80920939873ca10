import { bridge } from './bridge.ts';
import { card } from './card.ts';
import { chart } from './chart.ts';
import { coach } from './coach.ts';

import { events } from './events.ts';
import { goals } from './goals.ts';
import { intercom } from './intercom.ts';
import { ending } from './master/ending.ts';
import { wayIn } from './master/way-in.ts';
import { officers, radio } from './officers.ts';
import { orders } from './orders.ts';
import { readings } from './readings.ts';
import { refusals } from './refusals.ts';
import { solo } from './solo.ts';
import { commander, engineer, navigator } from './stations.ts';

/** What a bridge adds to the first phrases. A crew with no Master invites its friends and ends its game itself. */
export const CATALOGUE = {
  bridge,
  card,
  chart,
  coach,
  events,
  goals,
  intercom,
  officers,
  radio,
  orders,
  readings,
  refusals,
  solo,
  commander,
  engineer,
  navigator,
  master: { ...wayIn, ...ending },
} as const;
