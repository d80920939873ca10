import type { Order } from '../../src/rules/orders/order.ts';
import { type Choice, readScenario } from '../../src/scenario/read.ts';
import { type Scene, scenarioOf } from './scene.ts';

/** Every figure that a test leans on is set here, so that retuning the classes changes nothing. */
const FIGURES = {
  limits: { hull: 20, energy: 9000, shields: 6, speed: 6, turrets: 6, radar: 6 },
  power: { shields: 0, speed: 0, turrets: 0, radar: 4 },
};

const crew = (name: string, at: string, reach: string) => ({
  name,
  at,
  ...FIGURES,
  mission: { briefing: `${name} must reach ${reach}.`, goal: { reach } },
});

const SMALL: Scene = {
  title: { it: 'Prova generale', en: 'Dress rehearsal' },
  table: { turnSeconds: 60, lastRound: 1000, calls: 'auto', radio: 'master', fleet: 'auto' },
  ships: {
    aurora: crew('Aurora', 'C3', 'A1'),
    corvo: crew('Corvo', 'E3', 'Z1'),
    idra: crew('Idra', 'T20', 'Z26'),
    shade: { name: 'Shade', control: 'master', at: 'B24', ...FIGURES },
  },
  things: { vesta: { kind: 'planet', name: 'Vesta', at: 'D5' } },
};

/** Aurora and Corvo see each other and Vesta. Idra is far from both, and the Master's Shade from everyone. */
export const smallScenario = (changes: Scene = {}) => scenarioOf(SMALL, changes);

/** The small scenario, with no clock unless `changes` sets one. */
export const untimedScenario = (changes: Scene = {}) => scenarioOf(SMALL, { table: { turnSeconds: null } }, changes);

/** What a scenario that must be sound reads as. */
export function soundScenario(text: string, choice?: Choice) {
  const read = readScenario(text, choice);
  if ('faults' in read) throw new Error(JSON.stringify(read.faults));
  return read;
}

export const setupOf = (text: string) => soundScenario(text).setup;

export const STAY: Order = { power: FIGURES.power };

/** To a cell up to three away. */
export function courseTo(x: number, y: number): Order {
  return { power: { ...FIGURES.power, speed: 3 }, move: { type: 'course', to: { x, y } } };
}

/** Aurora's first order, which completes its mission. */
export const WINNING_ORDER = courseTo(0, 0);
