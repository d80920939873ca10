import type { Drawn } from '../rules/model/drawn.ts';
import type { Text } from '../rules/model/text.ts';
import { type Share, wilson } from './statistics.ts';

/** Its share is of the `games` in which it was dealt. */
export type RoleSummary = Share & Readonly<{ id: string; name: Text; games: number; wins: number }>;

export function summariseRoles(
  played: readonly Readonly<{ roles: Drawn['roles']; winner: string | null }>[],
): RoleSummary[] {
  const tallies = new Map<string, { id: string; name: Text; games: number; wins: number }>();
  for (const { roles, winner } of played) {
    for (const { id, name, ship } of roles) {
      const { games = 0, wins = 0 } = tallies.get(id) ?? {};
      tallies.set(id, { id, name, games: games + 1, wins: wins + Number(ship === winner) });
    }
  }
  return [...tallies.values()].map((tally) => ({ ...tally, ...wilson(tally.wins, tally.games) }));
}
