/** A time further back than this is tomorrow's: an evening may run past midnight, or be set up in the morning. */
const PAST_MS = 6 * 3_600_000;

/** `22:30`, as a time field holds it. */
export function timeOfDay(epochMs: number): string {
  return new Date(epochMs).toTimeString().slice(0, 5);
}

/** The moment that `time` on the clock means at `now`, which may have just passed. Null for an empty field. */
export function momentOf(time: string, now: number): number | null {
  const [hours, minutes] = time.split(':').map(Number);
  if (hours === undefined || minutes === undefined) return null;
  const moment = new Date(now - PAST_MS);
  moment.setHours(hours, minutes, 0, 0);
  if (moment.getTime() < now - PAST_MS) moment.setDate(moment.getDate() + 1);
  return moment.getTime();
}

export function isSameDay(a: number, b: number): boolean {
  return new Date(a).toDateString() === new Date(b).toDateString();
}
