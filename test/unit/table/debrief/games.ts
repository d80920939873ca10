import type { Order } from '../../../../src/rules/orders/order.ts';
import { parseCell } from '../../../../src/rules/model/space.ts';
import { type Scene, scenarioOf } from '../../../support/scene.ts';

const POWER = { shields: 0, speed: 0, turrets: 0, radar: 3 };
const FIGURES = { limits: { hull: 12, energy: 1000, speed: 9, radar: 6, phasers: 9 }, power: POWER };

export const STAY: Order = { power: POWER };
export const CLOAKED: Order = { ...STAY, cloak: true };

export function flyTo(cell: string, order: Order = STAY): Order {
  return { ...order, power: { ...order.power, speed: 9 }, move: { type: 'course', to: parseCell(cell)! } };
}

export function fire(count: number, contact = '1'): Order {
  return { ...STAY, action: { type: 'fire', contact, weapon: 'phaser', count } };
}

export type Ships = { aurora?: object; corvo?: object };

const DUEL: Scene = {
  title: { it: 'Il duello', en: 'The duel' },
  table: { turnSeconds: null, lastRound: 1000, radio: 'auto' },
  tuning: { phaserAim: 200 },
  ships: {
    aurora: { name: 'Aurora', at: 'C3', ...FIGURES, goal: { reach: 'A26' } },
    corvo: { name: 'Corvo', at: 'W20', ...FIGURES, goal: { reach: 'Z1' } },
  },
};

/** Aurora at C3 and Corvo far away at W20, each with radar 3 and a long way to go. */
export const duel = (ships: Ships = {}, more: Scene = {}) => scenarioOf(DUEL, { ships }, more);
