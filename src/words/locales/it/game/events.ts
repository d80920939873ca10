import type { Translation } from '../../../phrases.ts';
import type { events as english } from '../../en/game/events.ts';
import { bargain } from './events/bargain.ts';
import { boarding } from './events/boarding.ts';
import { combat } from './events/combat.ts';
import { flight } from './events/flight.ts';
import { seals } from './events/seals.ts';
import { signals } from './events/signals.ts';
import { story } from './events/story.ts';
import { table } from './events/table.ts';

export const events: Translation<typeof english> = {
  ...table,
  ...seals,
  ...flight,
  ...story,
  ...combat,
  ...signals,
  ...boarding,
  bargain,
};
