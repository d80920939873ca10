import { z } from 'zod';
import { STRENGTHS } from '../rules/model/control.ts';
import { MOST } from '../rules/model/setup.ts';
import { LANGUAGES } from '../rules/model/text.ts';
import { PACES } from '../rules/model/world.ts';
import { PLAYERS } from '../views/occasion.ts';
import type { Handshake } from './api.ts';
import { PARTY } from './limits.ts';
import { occasionSchema } from './occasion.ts';
import { idSchema } from './parts.ts';
import type { Gathering } from './planning.ts';
import { isWifiName, isWifiPassword, type Wifi } from './venue.ts';

export const newGameSchema = z.strictObject({
  scenario: z.string(),
  seed: z.number().optional(),
  crews: z.int().optional(),
  pace: z.enum(PACES).optional(),
  computerCrews: z.int().min(0).max(MOST.crews).optional(),
  ...occasionSchema.omit({ picture: true }).partial().shape,
});
export type GameRequest = Readonly<z.infer<typeof newGameSchema>>;
export const soloSchema = newGameSchema
  .omit({ computerCrews: true })
  .extend({ strength: z.enum(STRENGTHS).optional() });
export const gameParamsSchema = z.object({ gameId: z.string() });
export const viewQuerySchema = z.object({ ship: idSchema.optional() });
export const logQuerySchema = viewQuerySchema.extend({ after: z.coerce.number().int().min(0).default(0) });

function within({ least, most }: Readonly<{ least: number; most: number }>): z.ZodType<number> {
  return z.coerce.number().int().min(least).max(most);
}

export const gatheringSchema = z.object({
  people: within(PARTY.people),
  rooms: within(PARTY.rooms),
  minutes: within(PARTY.minutes),
  players: z.enum(PLAYERS).default('newcomers'),
}) satisfies z.ZodType<Gathering>;

export const wifiSchema = z.strictObject({
  name: z.string().refine(isWifiName),
  password: z.string().refine(isWifiPassword),
}) satisfies z.ZodType<Wifi>;

export const handshakeSchema = z.object({
  token: idSchema,
  language: z.enum(LANGUAGES).default('en'),
  ship: idSchema.optional(),
  held: z.object({ feed: idSchema, patches: z.int().min(0), lines: z.int().min(0), undone: z.int().min(0) }).optional(),
}) satisfies z.ZodType<Handshake>;
