/** R16: what a round and a cell stand for. */
export const MINUTES_A_ROUND = 10;
export const MILLION_KM_A_CELL = 150;

/** Ship's time as a round begins, as `hh:mm` since the game began. */
export function shipsTime(round: number): string {
  const minutes = Math.max(0, round - 1) * MINUTES_A_ROUND;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
