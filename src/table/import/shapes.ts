// What an imported game shares with the others on a laptop: the host's list, the search for a token, the one thread.
import { z } from 'zod';
import { CODE_LENGTH, MOST_SEATS } from '../../protocol/limits.ts';
import { occasionSchema } from '../../protocol/occasion.ts';
import { ROLES } from '../../rules/model/crew.ts';
import { MOST } from '../../rules/model/setup.ts';
import type { Roster } from '../../store/format.ts';
import { TOKEN } from '../../store/tokens.ts';

const LAST_DATE = 8.64e15;

const count = z.int().min(0);
const token = z.string().regex(TOKEN);
const seat = z.object({
  id: z.string(),
  token,
  roles: z.array(z.enum(ROLES)),
  title: z.string().nullable(),
  player: z.string().nullish(),
});
const room = z.object({
  ship: z.string(),
  code: z.string().length(CODE_LENGTH),
  displayToken: token,
  seats: z.array(seat).max(MOST_SEATS),
  seatsIssued: count,
  players: z.array(z.string()).max(MOST_SEATS).optional(),
});
const roster = z.object({
  masterToken: token.nullable(),
  screenToken: token,
  spectatorsToken: token.nullable(),
  rooms: z.array(room).max(MOST.crews),
  occasion: occasionSchema.optional(),
}) satisfies z.ZodType<Roster>;

const entry = z.object({
  n: count,
  parent: count.nullable(),
  savedAt: count.max(LAST_DATE),
  marks: z.object({ turnStart: count.nullable(), undoTo: count.nullable(), lobby: count }),
  roster: roster.optional(),
  follows: z
    .object({
      game: z.string(),
      tokens: z.array(z.tuple([z.string(), token])),
      ships: z
        .array(z.tuple([z.string(), z.string()]))
        .max(MOST.ships)
        .optional(),
    })
    .optional(),
});

/** Entries count from 0 and point only backwards, so every walk through them ends. */
export const historySchema = z
  .tuple([entry.extend({ roster })], entry)
  .refine((entries) =>
    entries.every(
      ({ n, parent, marks }, place) =>
        n === place && (parent ?? -1) < n && Object.values(marks).every((mark) => (mark ?? 0) <= n),
    ),
  );
