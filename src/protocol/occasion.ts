import { z } from 'zod';
import { MOST } from '../rules/model/setup.ts';
import { EVENING_PARTS, type Occasion, PICTURES } from '../views/occasion.ts';
import { LONGEST, PARTY } from './limits.ts';

/** The last day of the year 9999, which is as far as a page's date field goes. */
const LAST_DATE = Date.UTC(9999, 11, 31);
const MOST_SLOTS = 2 * EVENING_PARTS.length;

const slot = z.strictObject({
  part: z.enum(EVENING_PARTS),
  minutes: z
    .int()
    .min(0)
    .max(PARTY.minutes.most * 4),
});

export const occasionSchema = z.strictObject({
  name: z.string().trim().min(1).max(LONGEST.name).nullable(),
  startsAt: z.int().min(0).max(LAST_DATE).nullable(),
  picture: z.enum(PICTURES),
  plan: z
    .strictObject({
      sizes: z.array(z.int().min(1).max(PARTY.people.most)).max(MOST.crews),
      minutes: z.int().min(0).max(PARTY.minutes.most),
      timetable: z.array(slot).max(MOST_SLOTS),
    })
    .nullable(),
}) satisfies z.ZodType<Occasion>;

/** What is left out stays as it is. */
export const namingSchema = occasionSchema.pick({ name: true, startsAt: true }).partial();
