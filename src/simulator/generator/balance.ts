// The numbers that make a fight over a prize fair, and as long as was asked, whatever the size of the party.
import type { Limits } from '../../rules/model/power.ts';
import type { Aim } from '../../words/texts/generator/plot-texts.ts';

const TUNING = { debris: 10, cloakCost: 35, phaserCost: 10, podTurns: 2 } as const;

/**
 * Everybody fires on a leader, so the more rivals there are, the less each may hurt. At `open` hull a ship can be
 * boarded, and it loses as much again if it is robbed: so it is wrecked, and does not crawl.
 */
const ARMS = {
  duel: { open: 5, torpedoAim: 77, shieldCost: 4, limits: { hull: 12, shields: 3, turrets: 4, phasers: 4 } },
  trio: { open: 5, torpedoAim: 88, shieldCost: 4, limits: { hull: 12, shields: 3, turrets: 4, phasers: 3 } },
  skirmish: { open: 5, torpedoAim: 88, shieldCost: 4, limits: { hull: 12, shields: 4, turrets: 4, phasers: 3 } },
  battle: { open: 4, torpedoAim: 88, shieldCost: 2, limits: { hull: 13, shields: 5, turrets: 3, phasers: 2 } },
  melee: { open: 3, torpedoAim: 50, shieldCost: 1, limits: { hull: 13, shields: 5, turrets: 3, phasers: 2 } },
  riot: { open: 3, torpedoAim: 40, shieldCost: 1, limits: { hull: 13, shields: 5, turrets: 3, phasers: 1 } },
} as const;

/** A cloud makes a rival's chart worth buying. In a duel nobody would sell, so there is none. */
const LAYOUTS = {
  duel: { rim: 4, portRing: 3, search: { within: 2, clouded: false } },
  market: { rim: 7, portRing: 5, search: { within: 3, clouded: true } },
} as const;

/**
 * The stay is down to one turn `lag` rounds after the intended end, and shortens at most `every` so many rounds: if it
 * did so early, the first crew to be ready would win undisturbed.
 * Whoever plays earlier in the round wins a dead heat, so the first ship starts with `handicap` less in the tank.
 */
const PARTIES = [
  { upTo: 2, arms: ARMS.duel, stay: 7, every: 1, lag: 3, handicap: 60 },
  { upTo: 3, arms: ARMS.trio, stay: 6, every: 1, lag: 0, handicap: 110 },
  { upTo: 4, arms: ARMS.skirmish, stay: 4, every: 2, lag: -2, handicap: 110 },
  { upTo: 6, arms: ARMS.battle, stay: 5, every: 1, lag: -2, handicap: 160 },
  { upTo: 9, arms: ARMS.melee, stay: 5, every: 2, lag: -1, handicap: 240 },
] as const;
const CROWD = { arms: ARMS.riot, stay: 4, every: 1, lag: -3, handicap: 240 } as const;

/** A role calls at four ports at most. In a large party, roles share them. */
const PLACES = { fewest: 4, most: 6 } as const;
/** In a crowd there are more holds to scan for the prize, so there are more sensor questions a turn. */
const QUESTIONS = { usual: 3, crewsEach: 1.7 } as const;
const TANK = 700;
/** In parties of these sizes, less fuel alone does not make up for playing first. */
const DENTED = { fewestCrews: 4, mostCrews: 6 } as const;
/** With so many crews giving chase, the long way back to a hidden place earns a shorter stay. */
const LAIR = { crews: 5, turnsOff: 2 } as const;
/** About how long a crew's search and its first errand take together, and how long each further one does. */
const ERRAND_ROUNDS = { first: 5, further: 2.5 } as const;
const MOST_FURTHER_ERRANDS = 2;
const FIGHT_ROUNDS = 11;
/** The length of a game in which each crew has a search and one errand. */
export const USUAL_ROUNDS = ERRAND_ROUNDS.first + FIGHT_ROUNDS;

export type Balance = Readonly<{
  /** How far from the middle the hidden places lie, and how far the ports do. */
  rim: number;
  portRing: number;
  /** How far a hidden place lies from its spot, and whether all of that is cloud. */
  search: Readonly<{ within: number; clouded: boolean }>;
  /** How many ports there are, and how many marks and spots to search. */
  places: number;
  limits: Partial<Limits>;
  tuning: Readonly<Record<string, number> & { boardableHull: number }>;
  /** What the ships start with, in turn order. */
  energies: readonly number[];
  /** The first ship's hull, if it starts with less than the others. */
  firstHull: number | null;
  /** How many errands a role has, besides its search. */
  errands: number;
  /** The turns that each aim's last step takes, at first. */
  stays: Readonly<Record<Aim, number>>;
  /** The rounds in which those become a turn shorter. */
  hastenings: readonly number[];
  lastRound: number;
}>;

function partyOf(crews: number): (typeof PARTIES)[number] | typeof CROWD {
  return PARTIES.find(({ upTo }) => crews <= upTo) ?? CROWD;
}

export function balanceFor(crews: number, rounds: number, longerStay = false): Balance {
  const { arms, handicap, ...party } = partyOf(crews);
  const { open, limits, ...weapons } = arms;
  const room = Math.round((rounds - USUAL_ROUNDS) / ERRAND_ROUNDS.further);
  const furtherErrands = Math.max(0, Math.min(MOST_FURTHER_ERRANDS, room));
  const opening = ERRAND_ROUNDS.first + furtherErrands * ERRAND_ROUNDS.further;
  // What errands cannot fill, a longer stay does. The fewer the rivals, the less each turn of it adds.
  const stay = party.stay + Number(longerStay) + Math.max(0, Math.round((2 * (room - furtherErrands)) / crews));
  const last = Math.max(stay, rounds + party.lag);
  const every = Math.max(1, Math.min(party.every, Math.floor((last - opening) / (stay - 1))));
  const questions = Math.max(QUESTIONS.usual, Math.ceil(crews / QUESTIONS.crewsEach));
  return {
    ...(crews > 2 ? LAYOUTS.market : LAYOUTS.duel),
    places: Math.min(PLACES.most, Math.max(PLACES.fewest, crews)),
    limits: { energy: TANK, radar: 7, ...limits },
    tuning: { ...TUNING, ...weapons, questions, boardableHull: open, breach: open },
    energies: Array.from({ length: crews }, (_, n) => TANK - Math.round(handicap * (1 - n / (crews - 1)))),
    firstHull: crews >= DENTED.fewestCrews && crews <= DENTED.mostCrews ? limits.hull - 1 : null,
    errands: 1 + furtherErrands,
    stays: { port: stay, rendezvous: stay, lair: crews < LAIR.crews ? stay : stay - LAIR.turnsOff, relay: stay - 1 },
    hastenings: Array.from({ length: stay - 1 }, (_, n) => last - every * (stay - 2 - n)),
    lastRound: 2 * rounds + 10,
  };
}
