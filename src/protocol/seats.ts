import { z } from 'zod';
import { ROLES } from '../rules/model/crew.ts';
import { LONGEST, MOST_SEATS } from './limits.ts';
import { playerSchema } from './names.ts';

/** Typed from across a room, so case, spaces and dashes do not matter. */
const code = z
  .string()
  .max(LONGEST.id)
  .overwrite((typed) => typed.replaceAll(/[\s-]/g, '').toUpperCase());

const post = {
  roles: z.array(z.enum(ROLES)).max(ROLES.length),
  title: z.string().trim().min(1).max(LONGEST.title).nullish(),
  player: playerSchema.nullish(),
};

function hasAJob(seat: Readonly<{ roles: readonly string[]; title?: string | null }>): boolean {
  return seat.roles.length > 0 || Boolean(seat.title);
}

const seatId = z.string().max(LONGEST.id);

export const seatParamsSchema = z.object({ seat: seatId });
export const roomSchema = z.strictObject({ code });
export const postSchema = z.strictObject(post).refine(hasAJob, { path: ['roles'] });
export const joinSchema = z
  .strictObject({ code, ...post, replaces: z.array(seatId).max(MOST_SEATS).optional() })
  .refine(hasAJob, { path: ['roles'] });
