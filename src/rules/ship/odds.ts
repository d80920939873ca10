import type { AimFactors, StopFactors } from '../model/news.ts';
import type { Drive, Weapon } from '../orders/order.ts';
import { type Cell, distance, type Facing, sideOf } from '../model/space.ts';
import type { Tuning } from '../model/tuning.ts';

export type Shooter = Readonly<{ at: Cell; facing: Facing; velocity: Cell; skill: number }>;
export type Mark = Readonly<{ at: Cell; facing: Facing; velocity: Cell; weaving: number; shields: number }>;

/** On impulse, each point of speed past the first goes into dodging. */
export function weaving(drive: Drive, speed: number): number {
  return drive === 'impulse' ? Math.max(0, speed - 1) : 0;
}

/** R5: the chance in percent that one shot hits. */
export function aimFactors(shooter: Shooter, mark: Mark, weapon: Weapon, tuning: Tuning): AimFactors {
  const { base, perCell, perSpeed } = tuning[weapon];
  const cells = Math.max(1, distance(shooter.at, mark.at));
  const relativeSpeed = distance(shooter.velocity, mark.velocity) + mark.weaving;
  const side = sideOf(shooter, mark.at);
  const raw =
    base - perCell * cells - perSpeed * relativeSpeed + tuning.aim.perSkill * shooter.skill + tuning.aim.side[side];
  const aim = Math.min(tuning.aim.most, Math.max(tuning.aim.least, raw));
  return { distance: cells, relativeSpeed, skill: shooter.skill, side, aim };
}

/** R5: the chance in percent that the shields stop a hit. */
export function stopFactors(from: Cell, mark: Mark, tuning: Tuning): StopFactors {
  const side = sideOf(mark, from);
  const stop = Math.min(tuning.stop.most, mark.shields * tuning.stop.perShield[side]);
  return { shields: mark.shields, side, stop };
}

/** R2: the chance in percent of striking debris, for a move of so many cells. Whatever the radar covers is safe. */
export function debrisRisk(tuning: Tuning, cells: number, radar: number): number {
  return Math.min(100, tuning.debris.chance * Math.max(0, cells - radar));
}
