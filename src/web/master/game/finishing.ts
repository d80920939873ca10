/** `22:30`, as a time field holds it. */
export function timeOfDay(epochMs: number): string {
  return new Date(epochMs).toTimeString().slice(0, 5);
}

/** The next moment at which the clock on the wall reads `time`; an evening may run past midnight. */
export function nextTimeOfDay(time: string, now: number): number | null {
  const [hours, minutes] = time.split(':').map(Number);
  if (hours === undefined || minutes === undefined) return null;
  const moment = new Date(now);
  moment.setHours(hours, minutes, 0, 0);
  if (moment.getTime() <= now - 60_000) moment.setDate(moment.getDate() + 1);
  return moment.getTime();
}
