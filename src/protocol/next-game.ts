import { z } from 'zod';
import { MOST } from '../rules/model/setup.ts';
import { type Pace, PACES } from '../rules/model/world.ts';
import type { CrewTag } from '../views/types.ts';
import type { ScenarioCard } from './api.ts';
import type { Onward } from './links.ts';
import { idSchema } from './parts.ts';
import { seasonNameSchema } from './seasons.ts';

const crewNumber = z.int().min(1).max(MOST.ships);

/** POST /api/next. `evening` names a shipped scenario, and `scenario` is a text. With neither, the same is played again. */
export const nextGameSchema = z.strictObject({
  evening: idSchema.optional(),
  scenario: z.string().optional(),
  seed: z.number().optional(),
  crews: z.int().optional(),
  pace: z.enum(PACES).optional(),
  /** The crews that give up their ships. Each `joins` another, or with null stays behind. */
  leaving: z
    .array(z.strictObject({ crew: crewNumber, joins: crewNumber.nullable() }))
    .max(MOST.ships)
    .optional(),
  /** Begins a season with both games, unless this one is in a season already. */
  season: seasonNameSchema.optional(),
});
export type NextGameRequest = Readonly<z.infer<typeof nextGameSchema>>;
export type Leaving = NonNullable<NextGameRequest['leaving']>[number];

/** `name` is null for the game's own scenario, if that is not a shipped one. */
export type EveningChoice = Pick<ScenarioCard, 'title' | 'summary' | 'picture' | 'crewRange' | 'minutesByCrews'> &
  Readonly<{ name: string | null; played: boolean }>;

/** GET /api/next/choices. A crew has `people` if it has a seat, or plays on paper. */
export type NextChoices = Readonly<{
  evenings: readonly EveningChoice[];
  crews: readonly (CrewTag & Readonly<{ people: boolean; hosts: boolean }>)[];
  pace: Pace;
  season: string | null;
  /** Where the asker belongs, if the next game has been made already. */
  next: Onward | null;
}>;
