import type { Strength } from '../rules/model/control.ts';
import type { Weapon } from '../rules/orders/order.ts';

/** All that sets one strength of computer crew apart from another. */
export type Doctrine = Readonly<{
  /** Its cruising speed lies between these shares of the ship's limit. */
  pace: readonly [slowest: number, fastest: number];
  /** The most radar that it cruises with. */
  radar: number;
  /** Energy that it plans never to touch. */
  margin: number;
  /** Once in orbit, it stays until the tank is this full, whatever the hurry. */
  topsUp: number;
  /** Sensor questions a turn that it spends on more than its mission. */
  curiosity: number;
  cloaks: boolean;
  /** It works out the best route through what is on its chart, and flies that whatever its pace. */
  plots: boolean;
  /** It leaves its own errand to stop a leader, defend a ward or take a berth, and guards against the like. */
  contests: boolean;
  /** It intercepts and ambushes, raids for fuel, and fires in passing. */
  cunning: boolean;
  /** The longest move that it weighs in a fight. */
  footwork: number;
  /** The farthest that it fires from. */
  reach: number;
  weapons: readonly Weapon[];
  /** The one setting that it fights with, or null if it works one out each turn. */
  habit: Readonly<{ shields: number; turrets: number }> | null;
}>;

export const DOCTRINES: Readonly<Record<Strength, Doctrine>> = {
  cadet: {
    pace: [0.4, 0.6],
    radar: 3,
    margin: 0,
    topsUp: 0.9,
    curiosity: 0,
    cloaks: false,
    plots: false,
    contests: false,
    cunning: false,
    footwork: 2,
    reach: 2,
    weapons: ['torpedo'],
    habit: { shields: 1, turrets: 3 },
  },
  officer: {
    pace: [0.55, 0.85],
    radar: 5,
    margin: 20,
    topsUp: 0.6,
    curiosity: 1,
    cloaks: true,
    plots: false,
    contests: true,
    cunning: false,
    footwork: 2,
    reach: 3,
    weapons: ['torpedo', 'phaser'],
    habit: null,
  },
  veteran: {
    pace: [0.6, 1.05],
    radar: 8,
    margin: 30,
    topsUp: 0,
    curiosity: 3,
    cloaks: true,
    plots: true,
    contests: true,
    cunning: true,
    footwork: 4,
    reach: 6,
    weapons: ['torpedo', 'phaser'],
    habit: null,
  },
};
