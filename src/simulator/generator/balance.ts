// The numbers that make a fight over a prize fair, and as long as was asked, whatever the size of the party.
import type { Limits } from '../../rules/model/power.ts';

const TUNING = { debris: 10, cloakCost: 35, phaserCost: 10, podTurns: 2 } as const;

/**
 * Everybody fires on a leader, so the more rivals there are, the less each may hurt. At `open` hull a ship can be
 * boarded, and it loses as much again if it is robbed: so it is wrecked, and does not crawl.
 */
const ARMS = {
  duel: { open: 5, torpedoAim: 77, shieldCost: 4, limits: { hull: 12, shields: 3, turrets: 4, phasers: 4 } },
  trio: { open: 5, torpedoAim: 77, shieldCost: 4, limits: { hull: 12, shields: 3, turrets: 4, phasers: 3 } },
  skirmish: { open: 5, torpedoAim: 77, shieldCost: 4, limits: { hull: 13, shields: 4, turrets: 4, phasers: 3 } },
  battle: { open: 4, torpedoAim: 65, shieldCost: 2, limits: { hull: 13, shields: 5, turrets: 3, phasers: 2 } },
  melee: { open: 3, torpedoAim: 50, shieldCost: 1, limits: { hull: 13, shields: 5, turrets: 3, phasers: 1 } },
} as const;

/** `fight` is the rounds that the fight is given. The stay is down to one turn `lag` rounds after the intended end. */
const PARTIES = [
  { upTo: 2, arms: ARMS.duel, rim: 4, portRing: 3, stay: 6, fight: 7, lag: 6 },
  { upTo: 3, arms: ARMS.trio, rim: 5, portRing: 5, stay: 5, fight: 9, lag: 2 },
  { upTo: 5, arms: ARMS.skirmish, rim: 6, portRing: 5, stay: 4, fight: 9, lag: 0 },
  { upTo: 8, arms: ARMS.battle, rim: 7, portRing: 5, stay: 4, fight: 9, lag: -1 },
] as const;
const CROWD = { arms: ARMS.melee, rim: 7, portRing: 5, stay: 4, fight: 9, lag: -1 } as const;

/** Whoever plays earlier in the round wins a dead heat, and so starts with less in the tank. */
const TANK = { first: 580, last: 700 } as const;
/** About how long a crew's own errand and its plot's take together, and how long each further one does. */
const ERRAND_ROUNDS = { first: 5, further: 2.5 } as const;
const MOST_FURTHER_ERRANDS = 2;
/** Where all end in one place, a thief has no flight to survive. So the stay is longer, and shortens later. */
const SHARED_END = 2;
/** The most rounds between two shortenings of the stay. */
const HASTEN_EVERY = 3;

export type Balance = Readonly<{
  /** How far from the middle the hidden places lie, and how far the ports do. */
  rim: number;
  portRing: number;
  limits: Partial<Limits>;
  tuning: Readonly<Record<string, number> & { boardableHull: number }>;
  /** What the ships start with, in turn order. */
  energies: readonly number[];
  /** The errands between a crew's own and its plot's. */
  furtherErrands: number;
  /** The turns that the prize takes to deliver, at first. */
  stay: number;
  /** The rounds in which that becomes a turn shorter. */
  hastenings: readonly number[];
  lastRound: number;
}>;

export function balanceFor(crews: number, rounds: number, sharedEnd: boolean): Balance {
  const { arms, rim, portRing, ...party } = PARTIES.find(({ upTo }) => crews <= upTo) ?? CROWD;
  const { open, limits, ...weapons } = arms;
  const longer = sharedEnd ? SHARED_END : 0;
  const room = Math.round((rounds - ERRAND_ROUNDS.first - party.fight) / ERRAND_ROUNDS.further);
  const furtherErrands = Math.max(0, Math.min(MOST_FURTHER_ERRANDS, room));
  const opening = ERRAND_ROUNDS.first + furtherErrands * ERRAND_ROUNDS.further;
  // What errands cannot fill, a longer stay does. The fewer the rivals, the less each turn of it adds.
  const stay = party.stay + longer + Math.max(0, Math.round((2 * (room - furtherErrands)) / crews));
  const last = rounds + party.lag + longer;
  const every = Math.max(1, Math.min(HASTEN_EVERY, Math.floor((last - opening) / (stay - 1))));
  const step = (TANK.last - TANK.first) / (crews - 1);
  return {
    rim,
    portRing,
    limits: { energy: TANK.last, radar: 7, ...limits },
    tuning: { ...TUNING, ...weapons, boardableHull: open, breach: open },
    energies: Array.from({ length: crews }, (_, n) => TANK.first + Math.round(step * n)),
    furtherErrands,
    stay,
    hastenings: Array.from({ length: stay - 1 }, (_, n) => last - every * (stay - 2 - n)),
    lastRound: 2 * rounds + 10,
  };
}
