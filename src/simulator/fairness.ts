import type { Summary } from './summary.ts';

/** Each of N ships, and each role, wins from `share[0]`/N to `share[1]`/N of the games. */
export const FAIR = { share: [0.7, 1.3], finished: 0.95, rounds: [12, 30] } as const;

export type Shortfall = Readonly<
  | ({ figure: 'winsTooSeldom' | 'winsTooOften' } & ({ ship: string } | { role: string }))
  | { figure: 'unfinished' | 'short' | 'long' | 'idleWins' }
>;

/** The fairness figures that a simulation misses. A fair scenario has none. */
export function shortfalls({ ships, roles, games, unfinished, medianRounds, idle }: Summary): Shortfall[] {
  const unfair = (wins: number, played: number): ('winsTooSeldom' | 'winsTooOften')[] => {
    const ofItsDue = (wins * ships.length) / played;
    if (ofItsDue < FAIR.share[0]) return ['winsTooSeldom'];
    return ofItsDue > FAIR.share[1] ? ['winsTooOften'] : [];
  };
  const missed: Shortfall[] = [
    ...ships.flatMap(({ id, wins }) => unfair(wins, games).map((figure) => ({ figure, ship: id }))),
    ...roles.flatMap((role) => unfair(role.wins, role.games).map((figure) => ({ figure, role: role.id }))),
  ];
  if ((games - unfinished) / games < FAIR.finished) missed.push({ figure: 'unfinished' });
  if (medianRounds < FAIR.rounds[0]) missed.push({ figure: 'short' });
  if (medianRounds > FAIR.rounds[1]) missed.push({ figure: 'long' });
  if (idle.won > 0) missed.push({ figure: 'idleWins' });
  return missed;
}
