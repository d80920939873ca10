import type { Livery } from '../rules/model/livery.ts';

/** For first, second and third place. */
export const POINTS_BY_PLACE = [5, 3, 2] as const;
/** For every other crew that stayed to the end. */
export const POINTS_FOR_PLAYING = 1;

/** `number` is its place among the season's crews, by which a crew with no name is known. */
export type SeasonTag = Livery & Readonly<{ number: number; name: string | null }>;

/** `scores` has one for each of the table's games: null where the crew did not play, or retired. */
type SeasonRow = SeasonTag &
  Readonly<{ place: number; points: number; firsts: number; scores: readonly (number | null)[] }>;

/** What everybody may know of a season. Its `games` are those that are over and revealed, oldest first. */
export type SeasonTable = Readonly<{
  name: string;
  games: readonly Readonly<{ title: string; at: number }>[];
  rows: readonly SeasonRow[];
}>;

export function pointsFor(place: number | null): number {
  return (place === null ? undefined : POINTS_BY_PLACE[place - 1]) ?? POINTS_FOR_PLAYING;
}

type Unranked = Omit<SeasonRow, 'place'>;

function byMerit(a: Unranked, b: Unranked): number {
  return b.points - a.points || b.firsts - a.firsts;
}

/** By points, and then by first places. Crews that are still level share a place. */
export function rankedRows(crews: readonly (SeasonTag & Pick<SeasonRow, 'scores'>)[]): SeasonRow[] {
  const rows = crews
    .map((crew) => ({
      ...crew,
      points: crew.scores.reduce((sum: number, score) => sum + (score ?? 0), 0),
      firsts: crew.scores.filter((score) => score === POINTS_BY_PLACE[0]).length,
    }))
    .toSorted(byMerit);
  return rows.map((row) => ({ ...row, place: rows.findIndex((other) => byMerit(other, row) === 0) + 1 }));
}
