// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is built
import './jitless.ts';
import { readGames } from '../../scenario/read.ts';
import type { CrewRange } from '../../scenario/variety/plan.ts';

/** Null for a faulty scenario. */
export function crewRangeOf(text: string): CrewRange | null {
  const games = readGames(text);
  return 'faults' in games ? null : games.crewRange;
}
