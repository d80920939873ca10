import type { z } from 'zod';
import type { Aim, Place } from '../rules/missions/goals.ts';
import { TARGETS } from '../rules/orders/legality.ts';
import type { Cell } from '../rules/model/space.ts';
import type { Text } from '../rules/model/text.ts';
import { CLASS_NAMES, RACE_NAMES } from '../rules/model/tuning.ts';
import type { Whom } from '../rules/story/scenario-events.ts';
import { type Traits, withTraits } from './fields.ts';
import type { Builders, ShipClass } from './grammar/figures.ts';
import { cell, id, name } from './values.ts';

// Building the grammar takes longer than reading most files, and zod hands a schema nothing but its value. So there
// is one grammar, and these schemas look things up in whichever file is being read.

export type Resolver<T, Written = string> = (written: Written, context: z.RefinementCtx) => T;

/** Each finds what a value names in one file, or reports why it cannot. */
export type Resolvers = Readonly<{
  cell: Resolver<Cell, Cell>;
  aim: (use: Use) => Resolver<Aim>;
  /** A cell or a thing, with the cell where it starts. */
  place: Resolver<Readonly<{ place: Place; at: Cell }>>;
  fleetShip: Resolver<string>;
  whom: Resolver<Whom>;
  item: Resolver<Text, Text>;
  objective: Resolver<string>;
  beat: Resolver<string>;
  rival: Resolver<string>;
  shipClass: Resolver<ShipClass>;
  builders: Resolver<Builders>;
}>;

let current: Resolvers | null = null;

/** Runs `read`, which must not wait for anything, with `refs` pointing into this file. */
export function referringTo<T>(file: Resolvers, read: () => T): T {
  current = file;
  try {
    return read();
  } finally {
    current = null;
  }
}

function reference<Value, T>(
  schema: z.ZodType<Value>,
  resolver: (file: Resolvers) => Resolver<T, Value>,
  traits: Traits = {},
): z.ZodType<T> {
  const resolved = schema.transform((written, context) => {
    if (!current) throw new Error('A reference was read outside its scenario');
    return resolver(current)(written, context);
  });
  return withTraits(resolved, traits);
}

/** The kinds of thing that each use may name, or undefined for any. */
export const FITTING = {
  orbit: TARGETS.orbit,
  land: TARGETS.land,
  dock: TARGETS.dock,
  beam: TARGETS.beam,
  // A derelict is a wreck by the time that anyone can board it.
  board: [...TARGETS.board, 'derelict'],
  talk: TARGETS.hail,
  destroy: TARGETS.fire,
  ship: ['ship'],
  scan: undefined,
  any: undefined,
} as const;
export type Use = keyof typeof FITTING;

/** Schemas for the values that name another part of the file. */
export const refs = {
  cell: reference(cell, (file) => file.cell),
  aim: (use: Use): z.ZodType<Aim> =>
    reference(id, (file) => file.aim(use), { control: { type: 'target', fits: FITTING[use] }, label: 'target' }),
  place: reference(id, (file) => file.place, { control: { type: 'target', place: true } }),
  fleetShip: reference(id, (file) => file.fleetShip, { control: { type: 'target', fits: ['master'] } }),
  whom: reference(id.meta({ examples: ['all'] }), (file) => file.whom, {
    control: { type: 'target', fits: FITTING.ship, all: true },
  }),
  item: reference(name, (file) => file.item, { control: { type: 'item' }, label: 'item' }),
  objective: reference(id, (file) => file.objective, { control: { type: 'objective' }, label: 'objective' }),
  beat: reference(id, (file) => file.beat, { control: { type: 'beat' } }),
  rival: reference(id, (file) => file.rival, { control: { type: 'target', fits: ['crew', 'computer'] } }),
  shipClass: reference(id.meta({ examples: [...CLASS_NAMES] }), (file) => file.shipClass, {
    control: { type: 'choice', options: CLASS_NAMES, own: 'class' },
  }),
  builders: reference(id.meta({ examples: [...RACE_NAMES] }), (file) => file.builders, {
    control: { type: 'choice', options: RACE_NAMES, own: 'race' },
  }),
};
