import { minutesBefore, type Players, type Slot } from '../../views/occasion.ts';

/** Minutes for all that is not play. Like those of thinking.ts, they are assumptions: docs/time.md lists them. */
const AROUND_PLAY = { joining: 4, joiningARoom: 1.5, briefing: 5, practice: 10, debrief: 10, interval: 5 } as const;
/** A game that is stopped sooner than this has not told its story. */
const LEAST_SHARE_PLAYED = 0.7;
/** A second game is proposed only if both may run this much over their estimates. */
const OVERRUN_SHARE = 0.15;

type Evening = Readonly<{ rooms: number; gameMinutes: number; players: Players; hasMaster: boolean }>;

/** Nobody keeps a timetable to the minute. */
export function inFives(minutes: number): number {
  return Math.max(5, 5 * Math.round(minutes / 5));
}

/** One game, stopped early if the time is short, and a second if there is time for it. It may run over `available`. */
export function timetableOf({ rooms, gameMinutes, players, hasMaster }: Evening, available: number): Slot[] {
  const slot = (part: 'briefing' | 'practice' | 'debrief' | 'interval'): Slot => ({ part, minutes: AROUND_PLAY[part] });
  const before: Slot[] = [
    { part: 'joining', minutes: inFives(AROUND_PLAY.joining + AROUND_PLAY.joiningARoom * rooms) },
    ...(hasMaster && players !== 'experienced' ? [slot('briefing'), slot('practice')] : []),
  ];
  const forPlay = available - minutesBefore(before) - AROUND_PLAY.debrief;
  // Only a Master can set a finishing time.
  const least = hasMaster ? inFives(gameMinutes * LEAST_SHARE_PLAYED) : gameMinutes;
  const played = Math.max(least, Math.min(gameMinutes, forPlay));
  const first: Slot[] = [...before, { part: 'game', minutes: played }, slot('debrief')];
  const second: Slot[] = [slot('interval'), { part: 'secondGame', minutes: gameMinutes }, slot('debrief')];
  const both = [...first, ...second];
  return minutesBefore(both) + 2 * gameMinutes * OVERRUN_SHARE <= available ? both : first;
}
