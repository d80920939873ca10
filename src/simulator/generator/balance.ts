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
  melee: { open: 3, torpedoAim: 50, shieldCost: 1, limits: { hull: 13, shields: 5, turrets: 3, phasers: 1 } },
} as const;

/** `fight` is the rounds that the fight is given. The stay is down to one turn `lag` rounds after the intended end. */
const PARTIES = [
  { upTo: 2, arms: ARMS.duel, rim: 4, portRing: 3, stay: 6, fight: 7, lag: 6 },
  { upTo: 3, arms: ARMS.trio, rim: 8, portRing: 5, stay: 5, fight: 9, lag: 2 },
  { upTo: 4, arms: ARMS.skirmish, rim: 8, portRing: 5, stay: 4, fight: 9, lag: 0 },
  { upTo: 6, arms: ARMS.battle, rim: 7, portRing: 5, stay: 5, fight: 9, lag: 1 },
  { upTo: 9, arms: ARMS.melee, rim: 7, portRing: 5, stay: 5, fight: 9, lag: 1 },
] as const;
const CROWD = { arms: ARMS.melee, rim: 7, portRing: 5, stay: 4, fight: 9, lag: -1 } as const;

/** A cloud makes a rival's chart worth buying. In a duel nobody would sell, so there is none. */
const SEARCH = { market: { within: 3, clouded: true }, duel: { within: 2, clouded: false } } as const;
/** A role calls at four ports at most. In a large party, roles share them. */
const PLACES = { fewest: 4, most: 6 } as const;
/** In a crowd there are more holds to scan for the prize, so there are more sensor questions a turn. */
const QUESTIONS = { usual: 3, crewsEach: 1.7 } as const;
/** Whoever plays earlier in the round wins a dead heat, and so starts with less in the tank. */
const TANK = { first: 580, last: 700 } as const;
/** About how long a crew's search and its first errand take together, and how long each further one does. */
const ERRAND_ROUNDS = { first: 5, further: 2.5 } as const;
const MOST_FURTHER_ERRANDS = 2;
/** The most rounds between two shortenings of the stay. */
const HASTEN_EVERY = 3;

/** In a party of more than this, the fighting starts early, and few get as far as the rim with the prize. */
export const SMALL = 4;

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
  /** How many errands a role has, besides its search. */
  errands: number;
  /** The turns that each aim's last step takes, at first. */
  stays: Readonly<Record<Aim, number>>;
  /** The rounds in which those become a turn shorter. */
  hastenings: readonly number[];
  /** The round in which the errands lapse, if they do. */
  amnesty: number | null;
  lastRound: number;
}>;

export function balanceFor(crews: number, rounds: number, longerStay = false): Balance {
  const { arms, rim, portRing, ...party } = PARTIES.find(({ upTo }) => crews <= upTo) ?? CROWD;
  const { open, limits, ...weapons } = arms;
  const room = Math.round((rounds - ERRAND_ROUNDS.first - party.fight) / ERRAND_ROUNDS.further);
  const furtherErrands = Math.max(0, Math.min(MOST_FURTHER_ERRANDS, room));
  const opening = ERRAND_ROUNDS.first + furtherErrands * ERRAND_ROUNDS.further;
  // What errands cannot fill, a longer stay does. The fewer the rivals, the less each turn of it adds.
  const stay = party.stay + Number(longerStay) + Math.max(0, Math.round((2 * (room - furtherErrands)) / crews));
  const last = rounds + party.lag;
  const every = Math.max(1, Math.min(HASTEN_EVERY, Math.floor((last - opening) / (stay - 1))));
  const questions = Math.max(QUESTIONS.usual, Math.ceil(crews / QUESTIONS.crewsEach));
  const step = (TANK.last - TANK.first) / (crews - 1);
  return {
    rim,
    portRing,
    search: crews > 2 ? SEARCH.market : SEARCH.duel,
    places: Math.min(PLACES.most, Math.max(PLACES.fewest, crews)),
    limits: { energy: TANK.last, radar: 7, ...limits },
    tuning: { ...TUNING, ...weapons, questions, boardableHull: open, breach: open },
    energies: Array.from({ length: crews }, (_, n) => TANK.first + Math.round(step * n)),
    errands: 1 + furtherErrands,
    stays: { port: stay, rendezvous: stay, lair: crews > SMALL ? stay - 1 : stay, relay: stay - 1 },
    hastenings: Array.from({ length: stay - 1 }, (_, n) => last - every * (stay - 2 - n)),
    amnesty: arms === CROWD.arms ? last + 1 : null,
    lastRound: 2 * rounds + 10,
  };
}
