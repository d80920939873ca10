import { MINUTES_A_ROUND } from '../rules/model/scale.ts';
import { type Setup, USUAL_TURN_SECONDS } from '../rules/model/setup.ts';

/** For the call, the radio and the Master's rulings. */
export const SECONDS_BETWEEN_TURNS = 15;

/** A model, not a measurement: every crew of people uses its whole clock, and the computer's ships take no time. */
export function minutesFor({ ships, table }: Setup, rounds: number): number {
  const people = Math.max(1, ships.filter(({ control = 'crew' }) => control === 'crew').length);
  const round = (people * ((table?.turnSeconds ?? USUAL_TURN_SECONDS) + SECONDS_BETWEEN_TURNS)) / 60;
  return Math.round(rounds * Math.max(round, table?.realTime ? MINUTES_A_ROUND : 0));
}
