import type { Broadcast } from '../../../src/rules/model/broadcast.ts';
import type { Kind } from '../../../src/rules/model/contacts.ts';
import type { Goal } from '../../../src/rules/missions/goals.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import type { MapSize } from '../../../src/rules/model/space.ts';
import type { BodySetup, ShipSetup } from '../../../src/rules/model/thing-setup.ts';
import type { Tuning } from '../../../src/rules/model/tuning.ts';
import type { ScenarioEvent } from '../../../src/rules/story/scenario-events.ts';
import type { TableSettings, World } from '../../../src/rules/model/world.ts';
import { cell } from '../rules/game.ts';
import { BODIES, HULLS, NUMBERS } from '../rules/numbers.ts';

type ByName<T> = T extends unknown ? Omit<T, 'at'> & { at: string } : never;

/**
 * A world as the random runs draw it, in the rules' own types: they need thousands, and some that no scenario may
 * describe. Ships (in turn order) and things are by id, with cells by name.
 */
export type Drawn = {
  ships: Record<string, ByName<ShipSetup> & { goal?: Goal }>;
  things?: Record<string, ByName<BodySetup>>;
  map?: MapSize;
  table?: Partial<TableSettings>;
  tuning?: Partial<Tuning>;
  broadcast?: Partial<Broadcast>;
  twists?: ScenarioEvent[];
  seed?: number;
};

export const goal = {
  reach: (at: string): Goal => ({ type: 'reach', at: cell(at), done: false }),
  orbit: (target: string): Goal => ({ type: 'orbit', target, kind: 'planet', done: false }),
  dock: (target: string, kind: Kind = 'station'): Goal => ({ type: 'dock', target, kind, done: false }),
  destroy: (target: string): Goal => ({ type: 'destroy', target, kind: 'ship', done: false }),
  all: (...goals: Goal[]): Goal => ({ type: 'all', goals }),
  any: (...goals: Goal[]): Goal => ({ type: 'any', goals }),
  sequence: (...goals: Goal[]): Goal => ({ type: 'sequence', goals }),
};

export function drawnWorld({ ships, things = {}, map, table, tuning, broadcast, twists, seed = 1 }: Drawn): World {
  const setup = {
    title: 'A case',
    map: map ?? { width: 26, height: 26 },
    table,
    broadcast,
    twists,
    ships: Object.entries(ships).map(([id, { goal, ...ship }]) => ({
      id,
      name: id.toUpperCase(),
      ...(goal && { mission: { briefing: null, goal } }),
      ...ship,
      at: cell(ship.at),
      limits: { ...HULLS[ship.class ?? 'cruiser'], ...ship.limits },
    })),
    things: Object.entries(things).map(([id, thing]) => ({
      id,
      name: id.toUpperCase(),
      ...BODIES[thing.kind],
      ...thing,
      at: cell(thing.at),
    })),
  };
  return newWorld(setup, seed, { ...NUMBERS, ...tuning });
}
