import type { z } from 'zod';
import type { Aim } from '../rules/goals.ts';
import { CLASS_NAMES, RACE_NAMES } from '../rules/tuning.ts';
import { type Outline, outlineOf } from './outline.ts';
import { type Resolvers, resolversFor, type Use } from './resolvers.ts';
import { cell, id, name } from './values.ts';

// Building the grammar takes longer than reading most files, and zod hands a schema nothing but its value. So there
// is one grammar, and these schemas look things up in whichever file is being read.

const NO_FILE = resolversFor(outlineOf({ value: {}, path: [] }));
let file: Resolvers = NO_FILE;

/** Runs `read`, which must not wait for anything, with `refs` pointing into this file. */
export function referringTo<T>(outline: Outline, read: () => T): T {
  file = resolversFor(outline);
  try {
    return read();
  } finally {
    file = NO_FILE;
  }
}

/** Schemas for the values that name another part of the file. */
export const refs = {
  cell: cell.transform((at, context) => file.cell(at, context)),
  aim: (use: Use): z.ZodType<Aim> => id.transform((written, context) => file.aim(use)(written, context)),
  place: id.transform((written, context) => file.place(written, context)),
  fleetShip: id.transform((written, context) => file.fleetShip(written, context)),
  whom: id.meta({ examples: ['all'] }).transform((written, context) => file.whom(written, context)),
  item: name.transform((written, context) => file.item(written, context)),
  objective: id.transform((written, context) => file.objective(written, context)),
  shipClass: id.meta({ examples: [...CLASS_NAMES] }).transform((written, context) => file.shipClass(written, context)),
  skillOfRace: id
    .meta({ examples: [...RACE_NAMES] })
    .transform((written, context) => file.skillOfRace(written, context)),
};
