import type { Livery } from '../../rules/model/livery.ts';
import type { Bilingual } from '../../rules/model/text.ts';

/** `Season`, and every type that it holds, is the stored format of a season. It is numbered apart from the saves'. */
export const SEASON_FORMAT = 1;

/** A crew as it goes from game to game, whichever ship of a scenario it flies. */
type SeasonCrew = Livery & Readonly<{ id: string; name: Bilingual | null }>;

/** `place` is null for a crew that played with no mission. */
type Placing = Readonly<{ crew: string; place: number | null }>;

/** All that the table needs of a game, so that no game is opened for it, and a deleted one still counts. */
export type SeasonGame = Readonly<{
  /** See `markOf`. */
  mark: string;
  title: Bilingual;
  /** A ship that is a crew's only `byName` passes to another if it is renamed. */
  entrants: readonly Readonly<{ ship: string; crew: string; byName: boolean }>[];
  /** Null unless the game is over and revealed. `at` is in epoch milliseconds. */
  result: Readonly<{ at: number; placings: readonly Placing[] }> | null;
}>;

export type Season = Readonly<{
  /** The same in every copy of the season. */
  id: string;
  name: string;
  createdAt: number;
  crews: readonly SeasonCrew[];
  games: readonly SeasonGame[];
}>;
