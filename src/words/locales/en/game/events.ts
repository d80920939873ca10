import { bargain } from './events/bargain.ts';
import { boarding } from './events/boarding.ts';
import { combat } from './events/combat.ts';
import { flight } from './events/flight.ts';
import { seals } from './events/seals.ts';
import { signals } from './events/signals.ts';
import { story } from './events/story.ts';
import { table } from './events/table.ts';

/** A ship’s log speaks of the ship by name, so one sentence serves its crew and the Master. */
export const events = {
  ...table,
  ...seals,
  ...flight,
  ...story,
  ...combat,
  ...signals,
  ...boarding,
  bargain,
} as const;
