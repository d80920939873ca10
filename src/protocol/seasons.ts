import { z } from 'zod';
import { MOST } from '../rules/model/setup.ts';
import type { SeasonTable, SeasonTag } from '../views/season.ts';
import type { CrewTag } from '../views/types.ts';
import type { Unreadable } from './files.ts';
import { LONGEST } from './limits.ts';
import { idSchema } from './parts.ts';

export const seasonNameSchema = z.string().trim().min(1).max(LONGEST.name);
export const seasonSchema = z.strictObject({ name: seasonNameSchema });
export const seasonParamsSchema = z.object({ seasonId: z.string() });
export const seasonGameParamsSchema = seasonParamsSchema.extend({ game: z.string() });

/**
 * `crews` has the id of a season's crew for each of the game's, in their order, or null for a newcomer. One that is left
 * out goes by its name.
 */
export const enrolmentSchema = z.strictObject({
  gameId: idSchema,
  crews: z
    .array(idSchema.nullable())
    .max(MOST.ships)
    .refine((ids) => ids.every((id, place) => id === null || ids.indexOf(id) === place))
    .optional(),
});

/** A game of a season, for the host. `here` is null once it has been deleted. */
export type SeasonGameCard = Readonly<{
  /** What the season knows it by. */
  game: string;
  title: string;
  state: 'toPlay' | 'unrevealed' | 'scored';
  at: number;
  /** `screenToken` opens its debrief, and `nextGameId` is the game that its crews went on to. */
  here: Readonly<{ gameId: string; screenToken: string; nextGameId: string | null }> | null;
}>;

export type SeasonCard = Readonly<{
  seasonId: string;
  table: SeasonTable;
  crews: readonly (SeasonTag & Readonly<{ id: string }>)[];
  games: readonly SeasonGameCard[];
}>;

/** A game that is in no season. */
export type LooseGame = Readonly<{ gameId: string; title: string; savedAt: number; crews: readonly CrewTag[] }>;

/** GET /api/seasons (host): latest first. */
export type SeasonList = Readonly<{
  seasons: readonly SeasonCard[];
  looseGames: readonly LooseGame[];
  unreadable: readonly Unreadable[];
}>;

/** POST /api/seasons (host) */
export type NewSeason = Readonly<{ seasonId: string }>;

/** POST /api/seasons/import (host). `kept` counts the file's games that were here already, and were left as they are. */
export type ImportedSeason = NewSeason & Readonly<{ added: number; kept: number }>;

/** GET /api/season (a seat, the Master or a screen): null for a game that is in none. */
export type OwnSeason = Readonly<{ table: SeasonTable | null }>;
