import { LEAST_SHARE, RESERVE } from '../rules/model/tuning.ts';
import { MINUTES_A_ROUND } from '../rules/model/space.ts';
import { type Setup, USUAL_TABLE } from '../rules/model/setup.ts';
import type { TableSettings } from '../rules/model/world.ts';
import { chanceFrom, drawThought, secondsWanted, type Thought } from './thinking.ts';

/** The chance that one rival surprises a sealed order. It is fitted to the games of `npm run bench -- pace`. */
const SURPRISE_A_RIVAL = 0.23;
/** Enough for the mean to be good to about one part in a hundred. */
const TURNS = 6000;

/** The crews of people, of which `onPaper` play on paper. */
export type Party = Readonly<{ crews: number; onPaper?: number }>;

/** One crew of the model. `sheetAt` is when it had its white sheet, and `reserve` is in the parts of `RESERVE`. */
type Room = { readonly paper: boolean; sheetAt: Moment; reserve: number };

/** Seconds since the start, and how many of them the game was paused for. A pause stops the clocks, and not the talk. */
type Moment = Readonly<{ now: number; paused: number }>;

/** T9: how much of the time that it wants a crew gets at the brisk pace, with what it draws from its reserve. */
function briskSeconds(room: Room, wanted: number, whole: number, early: number): number {
  let clock = Math.max(whole * LEAST_SHARE, whole - early);
  while (wanted > clock && room.reserve > 0) {
    const parts = Math.min(room.reserve, RESERVE.draw);
    clock += (whole * parts) / RESERVE.parts;
    room.reserve -= parts;
  }
  return Math.min(wanted, clock);
}

/** From a crew's call to its order. */
function secondsOnTurn(room: Room, thought: Thought, surprised: boolean, call: Moment, table: TableSettings): number {
  const whole = table.turnSeconds ?? Infinity;
  const waited = call.now - room.sheetAt.now;
  const sealed = table.seals && thought.ahead && thought.decide <= waited;
  if (sealed) room.reserve = Math.min(RESERVE.most, room.reserve + RESERVE.perSeal);
  if (sealed && !surprised) return 0;
  const wanted = secondsWanted(thought, waited);
  if (table.pace === 'classic') return Math.min(wanted, whole);
  return briskSeconds(room, wanted, whole, room.paper ? 0 : waited - (call.paused - room.sheetAt.paused));
}

function modelledRound({ crews, onPaper = 0 }: Party, table: TableSettings): number {
  const surpriseShare = 1 - (1 - SURPRISE_A_RIVAL) ** (crews - 1);
  const chance = chanceFrom(1);
  const rounds = Math.ceil(TURNS / crews);
  let [now, paused] = [0, 0];
  const rooms = Array.from({ length: crews }, (_, n): Room => ({
    paper: n < onPaper,
    sheetAt: { now, paused },
    reserve: RESERVE.atFirst,
  }));
  for (let round = 0; round < rounds; round++) {
    for (const room of rooms) {
      const drawn = drawThought(chance, table.turnSeconds);
      const thought = room.paper ? { ...drawn, ahead: false } : drawn;
      if (room.paper) now += thought.paper;
      else if (table.calls === 'master') now += thought.call;
      now += secondsOnTurn(room, thought, chance() < surpriseShare, { now, paused }, table);
      room.sheetAt = { now, paused };
      now += thought.pause;
      paused += thought.pause;
    }
  }
  return Math.max(now / rounds, table.realTime ? 60 * MINUTES_A_ROUND : 0);
}

/** The model takes some milliseconds, and the host's page asks it the same few things many times over. */
const modelled = new Map<string, number>();

/** The mean length of a round, with people as thinking.ts has them. The computer's ships take no time. */
export function secondsARound(party: Party, settings: Partial<TableSettings> = {}): number {
  const table = { ...USUAL_TABLE, ...settings };
  // The last round has no bearing on a round's length, and differs from scenario to scenario.
  const key = JSON.stringify([party, { ...table, lastRound: null }]);
  const seconds = modelled.get(key) ?? modelledRound(party, table);
  modelled.set(key, seconds);
  return seconds;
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
