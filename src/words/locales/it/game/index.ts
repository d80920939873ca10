import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/game/index.ts';
import { broadcast } from './broadcast.ts';
import { ending } from './ending.ts';
import { events } from './events.ts';
import { goals } from './goals.ts';
import { orders } from './orders.ts';
import { readings } from './readings.ts';
import { refusals } from './refusals.ts';

export const phrases: Translation<typeof english> = {
  master: ending,
  events,
  broadcast,
  goals,
  orders,
  readings,
  refusals,
};
