import { z } from 'zod';
import { LONGEST, TURN_SECONDS } from '../protocol/limits.ts';
import { MOST } from '../rules/setup.ts';
import { type Cell, FACINGS } from '../rules/space.ts';
import { CLASS_NAMES, RACE_NAMES } from '../rules/tuning.ts';
import { CONTROLS, HANDS } from '../rules/world.ts';
import { cell, choice, id, inAnyCase, isKeyed, omissible, text, truth, whole } from './values.ts';

export const FORMAT = 1;
export const BODY_KINDS = ['planet', 'station', 'wreck', 'unknown'] as const;

const LONGEST_TITLE = 200;
const LONGEST_LIST = 100;

/** A goal as written, which has exactly one of these keys. */
type WrittenGoal = Readonly<{
  reach?: Cell;
  orbit?: string;
  dock?: string;
  destroy?: string;
  all?: readonly WrittenGoal[];
  any?: readonly WrittenGoal[];
  sequence?: readonly WrittenGoal[];
}>;

const figure = whole(0, MOST.figure);
const name = text(LONGEST.name);
const prose = text(LONGEST.prose);

const goals = z.lazy(() => z.array(goal).min(1).max(LONGEST_LIST));
const goal: z.ZodType<WrittenGoal> = z
  .strictObject({ reach: cell, orbit: id, dock: id, destroy: id, all: goals, any: goals, sequence: goals })
  .partial();

export const mapSchema = z.strictObject({ width: whole(1, MOST.mapSide), height: whole(1, MOST.mapSide) });

const table = z
  .strictObject({
    turnSeconds: whole(TURN_SECONDS.least, TURN_SECONDS.most).nullable(),
    lastRound: whole(1, MOST.rounds),
    calls: choice(HANDS),
    radio: choice(HANDS),
    boarding: choice(HANDS),
    fleet: choice(HANDS),
    playOn: truth,
    realTime: truth,
  })
  .partial();

const placed = z.strictObject({
  id,
  name: omissible(name),
  at: cell,
  nature: omissible(prose),
  life: omissible(prose),
  cargo: omissible(z.array(name).max(LONGEST_LIST)),
});

export const powerSchema = z.strictObject({ shields: figure, speed: figure, turrets: figure, radar: figure }).partial();
export const limitsSchema = powerSchema
  .extend({ hull: whole(1, MOST.figure), energy: figure, phasers: figure })
  .partial();

export const shipSchema = placed.extend({
  control: choice(CONTROLS).optional(),
  class: choice(CLASS_NAMES).optional(),
  race: choice(RACE_NAMES).optional(),
  skill: whole(-2, 2).optional(),
  facing: choice(FACINGS).optional(),
  hull: whole(1, MOST.figure).optional(),
  energy: figure.optional(),
  limits: omissible(limitsSchema),
  power: omissible(powerSchema),
  mission: omissible(z.strictObject({ briefing: omissible(prose), goal: goal.optional() })),
});

function withKindInLowerCase(thing: unknown): unknown {
  if (!isKeyed(thing) || typeof thing.kind !== 'string') return thing;
  return { ...thing, kind: inAnyCase(BODY_KINDS, thing.kind) ?? thing.kind };
}

const thing = z.preprocess(
  withKindInLowerCase,
  z.discriminatedUnion('kind', [
    placed.extend({
      kind: z.literal('planet'),
      charted: truth.optional(),
      richness: figure.optional(),
      landingDamage: figure.optional(),
    }),
    placed.extend({
      kind: z.literal('station'),
      charted: truth.optional(),
      fee: figure.optional(),
      repairPrice: figure.optional(),
      upgradePrice: figure.optional(),
    }),
    placed.extend({ kind: z.literal('wreck'), energy: figure.optional() }),
    placed.extend({ kind: z.literal('unknown') }),
  ]),
);

/** The shape of a scenario file. What one part must have in common with another is checked in `sense.ts`. */
export const scenarioSchema = z.strictObject({
  format: whole(FORMAT, FORMAT),
  title: text(LONGEST_TITLE),
  summary: omissible(prose),
  map: mapSchema,
  table: omissible(table),
  ships: z.array(shipSchema).max(MOST.things),
  things: omissible(z.array(thing).max(MOST.things)),
});

export type Written = z.infer<typeof scenarioSchema>;
