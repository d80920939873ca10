import { secondsARound } from '../minutes.ts';
import { USUAL_ROUNDS } from './balance.ts';

export type Pace = Readonly<{ rounds: number; turnSeconds: number }>;

/** The lengths that the plots can be drawn to. Below the usual one they are cramped, so the clock gives way first. */
const ROUNDS = { fewest: 10, most: 25 } as const;
/** The rulebook's minute first. Another length of turn is used only if the rounds would be too few or too many. */
const TURN_SECONDS = [60, 45, 90, 30, 120, 180] as const;

function within(least: number, most: number, value: number): number {
  return Math.min(most, Math.max(least, value));
}

export function paceFor(crews: number, minutes?: number): Pace {
  if (minutes === undefined) return { rounds: USUAL_ROUNDS, turnSeconds: TURN_SECONDS[0] };
  const paces = TURN_SECONDS.map((turnSeconds) => {
    const wanted = (60 * minutes) / secondsARound({ crews }, { turnSeconds });
    return { turnSeconds, wanted, off: Math.abs(Math.log(wanted / within(USUAL_ROUNDS, ROUNDS.most, wanted))) };
  });
  const { turnSeconds, wanted } = paces.reduce((best, pace) => (pace.off < best.off ? pace : best));
  return { turnSeconds, rounds: Math.round(within(ROUNDS.fewest, ROUNDS.most, wanted)) };
}

export function minutesOf(crews: number, { rounds, turnSeconds }: Pace): number {
  return Math.round((rounds * secondsARound({ crews }, { turnSeconds })) / 60);
}
