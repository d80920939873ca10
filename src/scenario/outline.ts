import { z } from 'zod';
import type { Cell } from '../rules/space.ts';
import { BODY_KINDS, limitsSchema, mapSchema, powerSchema, shipSchema } from './schema.ts';
import { cell, choice, id, omissible } from './values.ts';

// Whatever can be read of a faulty file, so that one fault does not hide the others. What cannot be read is null.

function legible<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return schema.nullable().catch(null);
}

function listOf<T>(schema: z.ZodType<T>): z.ZodType<(T | null)[] | null> {
  return legible(z.array(legible(schema)));
}

type GoalList = readonly (GoalOutline | null)[] | null;
export type GoalOutline = Readonly<{
  reach?: Cell | null;
  orbit?: string | null;
  dock?: string | null;
  destroy?: string | null;
  all?: GoalList;
  any?: GoalList;
  sequence?: GoalList;
}>;

const target = legible(id).optional();
const goals = z.lazy(() => listOf(goal)).optional();
const goal: z.ZodType<GoalOutline> = z.looseObject({
  reach: legible(cell).optional(),
  orbit: target,
  dock: target,
  destroy: target,
  all: goals,
  any: goals,
  sequence: goals,
});

const placed = z.object({ id: legible(id), at: legible(cell) });

const ship = placed.extend({
  control: legible(shipSchema.shape.control).optional(),
  class: legible(shipSchema.shape.class).optional(),
  hull: legible(shipSchema.shape.hull).optional(),
  energy: legible(shipSchema.shape.energy).optional(),
  limits: legible(omissible(limitsSchema)).optional(),
  power: legible(z.object(powerSchema.shape)),
  mission: legible(z.object({ goal: legible(goal) })),
});

const outline = z.object({
  map: legible(z.object(mapSchema.shape)),
  ships: listOf(ship),
  things: listOf(placed.extend({ kind: legible(choice(BODY_KINDS)) })),
});

export type Outline = z.infer<typeof outline>;
export type ShipOutline = z.infer<typeof ship>;

export function outlineOf(scenario: Readonly<Record<string, unknown>>): Outline {
  return outline.parse(scenario);
}
