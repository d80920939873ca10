import { stringify } from 'yaml';
import type { Order } from '../../src/rules/order.ts';
import type { TableSettings } from '../../src/rules/world.ts';
import { readScenario } from '../../src/scenario/read.ts';

/** Every figure that a test leans on is set here, so that retuning the classes changes nothing. */
const FIGURES = {
  limits: { hull: 20, energy: 9000, shields: 6, speed: 6, turrets: 6, radar: 6 },
  power: { shields: 0, speed: 0, turrets: 0, radar: 4 },
};

export type Variation = { table?: Partial<Omit<TableSettings, 'finishAt'>>; ships?: object[] };

/** Aurora and Corvo see each other and Vesta. Idra is far from both, and the Master's Shade from everyone. */
export function smallScenario({ table = {}, ships = [] }: Variation = {}) {
  const crew = (id: string, name: string, at: string, reach: string) => ({
    id,
    name,
    at,
    ...FIGURES,
    mission: { briefing: `${name} must reach ${reach}.`, goal: { reach } },
  });
  return stringify(
    {
      format: 1,
      title: { it: 'Prova generale', en: 'Dress rehearsal' },
      map: { width: 26, height: 26 },
      table: { turnSeconds: 60, lastRound: 1000, calls: 'auto', radio: 'master', fleet: 'auto', ...table },
      ships: [
        crew('aurora', 'Aurora', 'C3', 'A1'),
        crew('corvo', 'Corvo', 'E3', 'Z1'),
        crew('idra', 'Idra', 'T20', 'Z26'),
        { id: 'shade', name: 'Shade', control: 'master', at: 'B24', ...FIGURES },
        ...ships,
      ],
      things: [{ id: 'vesta', kind: 'planet', name: 'Vesta', at: 'D5' }],
    },
    { aliasDuplicateObjects: false },
  );
}

/** What a scenario that must be sound reads as. */
export function soundScenario(text: string) {
  const read = readScenario(text);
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
