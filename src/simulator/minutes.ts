import { MINUTES_A_ROUND } from '../rules/model/scale.ts';
import { type Setup, USUAL_TABLE } from '../rules/model/setup.ts';
import type { TableSettings } from '../rules/model/world.ts';
import { chanceFrom, drawThought, secondsWanted } from './thinking.ts';

/** Of the sealed orders, those that meet a surprise: about what `npm run bench -- pace` finds in simulated games. */
const SURPRISE_SHARE = 0.4;
/** Enough for the mean to be good to about one part in a hundred. */
const TURNS = 6000;

/** The crews of people, of which `onPaper` play on paper. */
export type Party = Readonly<{ crews: number; onPaper?: number }>;

/** The mean length of a round, with people as thinking.ts has them. The computer's ships take no time. */
export function secondsARound({ crews, onPaper = 0 }: Party, settings: Partial<TableSettings> = {}): number {
  const { turnSeconds, pace, seals, calls, realTime } = { ...USUAL_TABLE, ...settings };
  const whole = turnSeconds ?? Infinity;
  const chance = chanceFrom(1);
  const rounds = Math.ceil(TURNS / crews);
  // A pause stops the clocks, and not the talk.
  let [now, paused] = [0, 0];
  const rooms = Array.from({ length: crews }, (_, n) => ({ paper: n < onPaper, sheetAt: 0, pausedBefore: 0 }));
  for (let round = 0; round < rounds; round++) {
    for (const room of rooms) {
      const drawn = drawThought(chance, turnSeconds);
      const thought = { ...drawn, ahead: drawn.ahead && !room.paper };
      const surprised = chance() < SURPRISE_SHARE;
      if (room.paper) now += thought.paper;
      else if (calls === 'master') now += thought.call;
      const waited = now - room.sheetAt;
      const left = whole - (waited - (paused - room.pausedBefore));
      const clock = pace === 'brisk' && !room.paper ? Math.max(whole / 3, left) : whole;
      const goesByItself = seals && thought.ahead && thought.decide <= waited && !surprised;
      if (!goesByItself) now += Math.min(clock, secondsWanted(thought, waited));
      room.sheetAt = now;
      room.pausedBefore = paused;
      now += thought.pause;
      paused += thought.pause;
    }
  }
  return Math.max(now / rounds, realTime ? 60 * MINUTES_A_ROUND : 0);
}

function partyOf({ ships }: Setup): Party {
  return { crews: Math.max(1, ships.filter(({ control = 'crew' }) => control === 'crew').length) };
}

/** An estimate from a model, and not a measurement. */
export function minutesFor(setup: Setup, rounds: number): number {
  return Math.round((rounds * secondsARound(partyOf(setup), setup.table)) / 60);
}

/** How long a game that takes `minutes` as its scenario sets the table would take with other settings. */
export function minutesWith(setup: Setup, minutes: number, settings: Partial<TableSettings>): number {
  const rounds = (60 * minutes) / secondsARound(partyOf(setup), setup.table);
  return minutesFor({ ...setup, table: { ...setup.table, ...settings } }, rounds);
}
