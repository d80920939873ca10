import { TUNING, type Tuning } from '../../../src/rules/model/tuning.ts';

// The cases are worked out by hand from these numbers, so retuning the game changes none of them.

export const HULLS = {
  scout: { hull: 11, energy: 450, shields: 4, speed: 8, turrets: 4, radar: 8, phasers: 2 },
  cruiser: { hull: 12, energy: 500, shields: 6, speed: 6, turrets: 6, radar: 6, phasers: 2 },
  battleship: { hull: 15, energy: 550, shields: 6, speed: 4, turrets: 7, radar: 4, phasers: 3 },
  freighter: { hull: 14, energy: 900, shields: 5, speed: 5, turrets: 2, radar: 5, phasers: 1 },
  cutter: { hull: 9, energy: 300, shields: 4, speed: 5, turrets: 3, radar: 5, phasers: 1 },
};

export const BODIES = {
  planet: { richness: 100, landingDamage: 5 },
  station: { fee: 15, repairPrice: 20, upgradePrice: 80 },
  wreck: {},
  unknown: {},
};

export const NUMBERS: Tuning = {
  ...TUNING,
  torpedo: { ...TUNING.torpedo, cost: 5, base: 65, perCell: 4, perSpeed: 3 },
  phaser: { ...TUNING.phaser, cost: 15, base: 105, perCell: 20, perSpeed: 1 },
  phaserRange: 3,
  aim: { ...TUNING.aim, perSkill: 5, side: { fore: 10, flank: 0, aft: -10 }, least: 5, most: 95 },
  stop: { ...TUNING.stop, perShield: { fore: 15, flank: 13, aft: 9 }, most: 85 },
  shieldCost: 4,
  cloak: { ...TUNING.cloak, factor: 2, extra: 25 },
  transferRange: 1,
  station: { ...TUNING.station, plainFeeTurns: 3, mostUpgrades: 3 },
  pod: {
    ...TUNING.pod,
    limits: { hull: 0, energy: 0, shields: 0, speed: 4, turrets: 0, radar: 4, phasers: 0 },
    turns: 5,
    rescue: HULLS.cutter,
    tank: { lost: 50, scuttled: 50 },
  },
  debris: { chance: 0, hits: 3 },
  repelled: 35,
  startingPower: { shields: 0, speed: 0, turrets: 0, radar: 3 },
  questionsATurn: 3,
  clockStop: { within: 15, most: 60 },
  boardableHull: 3,
  ruling: { ...TUNING.ruling, energy: 100, hull: 2 },
};

/** Loaded dice: every shot hits and no shield stops it, so that damage can be worked out by hand. */
export const SURE_HITS: Partial<Tuning> = {
  aim: { ...NUMBERS.aim, least: 100, most: 100 },
  stop: { ...NUMBERS.stop, most: 0 },
};

/** Loaded the other way: every shot misses. */
export const SURE_MISSES: Partial<Tuning> = { aim: { ...NUMBERS.aim, least: 0, most: 0 } };
