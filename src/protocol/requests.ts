import { z } from 'zod';
import { STRENGTHS } from '../rules/model/control.ts';
import { MOST } from '../rules/model/setup.ts';
import { LANGUAGES } from '../rules/model/text.ts';
import { PACES } from '../rules/model/world.ts';
import type { Handshake } from './api.ts';
import { occasionSchema } from './occasion.ts';
import { idSchema } from './parts.ts';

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

export const handshakeSchema = z.object({
  token: idSchema,
  language: z.enum(LANGUAGES).default('en'),
  ship: idSchema.optional(),
}) satisfies z.ZodType<Handshake>;
