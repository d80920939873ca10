import type { Text } from './text.ts';
import type { Limits, Power } from './power.ts';
import type { Side } from './space.ts';

export const CLASS_NAMES = ['scout', 'cruiser', 'battleship', 'freighter', 'cutter'] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

export const CLASSES: Readonly<Record<ClassName, Limits>> = {
  scout: { hull: 11, energy: 450, shields: 4, speed: 8, turrets: 4, radar: 8, phasers: 2 },
  cruiser: { hull: 12, energy: 500, shields: 6, speed: 6, turrets: 6, radar: 6, phasers: 2 },
  battleship: { hull: 15, energy: 550, shields: 6, speed: 4, turrets: 7, radar: 4, phasers: 3 },
  freighter: { hull: 14, energy: 900, shields: 5, speed: 5, turrets: 2, radar: 5, phasers: 1 },
  cutter: { hull: 9, energy: 300, shields: 4, speed: 5, turrets: 3, radar: 5, phasers: 1 },
};

export const RACE_NAMES = ['oruvai', 'tessil', 'human', 'brannik', 'zhaur'] as const;
export type RaceName = (typeof RACE_NAMES)[number];

/** R5: the combat skill that each builder race gives its ships. */
export const RACE_SKILLS: Readonly<Record<RaceName, number>> = {
  oruvai: -2,
  tessil: -1,
  human: 0,
  brannik: 1,
  zhaur: 2,
};

/** Aim is `base`, less `perCell` of distance and `perSpeed` of relative speed, in percent. */
type WeaponTuning = Readonly<{ cost: number; base: number; perCell: number; perSpeed: number }>;

export type Tuning = Readonly<{
  torpedo: WeaponTuning;
  phaser: WeaponTuning;
  phaserRange: number;
  aim: Readonly<{ perSkill: number; side: Readonly<Record<Side, number>>; least: number; most: number }>;
  stop: Readonly<{ perShield: Readonly<Record<Side, number>>; most: number }>;
  /** Energy for each point of shields, for each attack in another ship's turn. */
  shieldCost: number;
  cloak: Readonly<{ factor: number; extra: number }>;
  /** How far energy can be given or salvaged. */
  transferRange: number;
  /** How near a ship must stay to escort or protect another. */
  escortRange: number;
  station: Readonly<{ plainFeeTurns: number; mostUpgrades: number }>;
  /** `tank` is how full the rescue ship comes, in percent, by how the crew came to be in its pod. */
  pod: Readonly<{ limits: Limits; turns: number; rescue: Limits; tank: Readonly<{ lost: number; scuttled: number }> }>;
  /** `chance`, in percent, is for each cell flown beyond the radar. A strike is `hits` hits on the bow. */
  debris: Readonly<{ chance: number; hits: number }>;
  startingPower: Power;
  questionsATurn: number;
  /** A free question asked `within` the first seconds of a turn stops the clock for `most` seconds. */
  clockStop: Readonly<{ within: number; most: number }>;
  /** A ship with this much hull or less cannot keep boarders out. */
  boardableHull: number;
  /** The percentage of boardings that a ship repels, when the dice decide. */
  repelled: number;
  /** The hull that a ship loses to boarders who force their way in and take its cargo. */
  breach: number;
  /** What a ruling gives or takes unless the Master names an amount. */
  ruling: Readonly<{ energy: number; hull: number }>;
}>;

/** Each game keeps its own copy, so a change here never alters a saved game. */
export const TUNING: Tuning = {
  torpedo: { cost: 5, base: 65, perCell: 12, perSpeed: 3 },
  phaser: { cost: 15, base: 105, perCell: 5, perSpeed: 1 },
  phaserRange: 3,
  aim: { perSkill: 5, side: { fore: 10, flank: 0, aft: -10 }, least: 5, most: 95 },
  stop: { perShield: { fore: 15, flank: 13, aft: 9 }, most: 75 },
  shieldCost: 4,
  cloak: { factor: 2, extra: 25 },
  transferRange: 1,
  escortRange: 3,
  station: { plainFeeTurns: 3, mostUpgrades: 3 },
  pod: {
    limits: { hull: 0, energy: 0, shields: 0, speed: 4, turrets: 0, radar: 4, phasers: 0 },
    turns: 3,
    rescue: CLASSES.cutter,
    tank: { lost: 100, scuttled: 50 },
  },
  debris: { chance: 0, hits: 3 },
  startingPower: { shields: 0, speed: 0, turrets: 0, radar: 3 },
  questionsATurn: 3,
  clockStop: { within: 15, most: 60 },
  boardableHull: 3,
  repelled: 25,
  breach: 0,
  ruling: { energy: 150, hull: 2 },
};

/** What a thing is like where its scenario does not say. */
export const USUAL = {
  charted: false,
  richness: 100,
  landingDamage: 5,
  fee: 15,
  repairPrice: 20,
  upgradePrice: 80,
  salvage: 0,
} as const;

/** Likewise for the ready-made unknown objects that have figures. */
export const USUAL_QUIRKS = {
  mine: { type: 'mine', damage: 3, radius: 1 },
  nebula: { type: 'nebula', radius: 2 },
  derelict: { type: 'derelict', energy: 150 },
  beacon: { type: 'beacon', radius: 10 },
  creature: { type: 'creature', drain: 40, radius: 5, speed: 2 },
} as const;

/** R5: a ship's builders, a shipped race or an author's own. Null where only their skill is known. */
export type Race = RaceName | Readonly<{ name: Text }> | null;

/** T9: a crew's reserve is counted in `parts` of its clock, so that it suits a clock of any length. */
export const RESERVE = { parts: 6, atFirst: 3, most: 6, draw: 2, perSeal: 1 } as const;

/** T9: the share of its clock that a crew always has at the call. */
export const LEAST_SHARE = 1 / 3;
