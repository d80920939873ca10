import { z } from 'zod';
import { TURN_SECONDS } from '../../protocol/limits.ts';
import { MOST } from '../../rules/setup.ts';
import type { ShipSetup } from '../../rules/thing-setup.ts';
import { CLASS_NAMES, type ClassName } from '../../rules/tuning.ts';
import { choice, id, name, omissible, whole } from '../values.ts';

/** The most goals, effects, stops, classes or races in one list. */
export const LONGEST_LIST = 100;

export const figure = whole(0, MOST.figure);
export const hullSchema = whole(1, MOST.figure);
export const skill = whole(-2, 2);
export const rounds = whole(1, MOST.rounds);
export const range = whole(0, MOST.mapSide);
export const turnSeconds = whole(TURN_SECONDS.least, TURN_SECONDS.most).nullable();

export const mapSchema = z.strictObject({
  width: whole(1, MOST.mapSide).describe('Columns, lettered from A.'),
  height: whole(1, MOST.mapSide).describe('Rows, numbered from 1.'),
});

export const powerSchema = z
  .strictObject({
    shields: figure.describe('Points of shields.'),
    speed: figure.describe('Cells a turn.'),
    turrets: figure.describe('Torpedo turrets.'),
    radar: figure.describe('Cells of radar range.'),
  })
  .partial();

export const limitsSchema = powerSchema
  .extend({
    hull: hullSchema.describe('Hits that the ship can take.'),
    energy: figure.describe('The size of the tank.'),
    phasers: figure.describe('Phaser banks.'),
  })
  .partial();

export type ShipClass = Pick<ShipSetup, 'model' | 'limits'> & Readonly<{ class: ClassName }>;

export const ownClassSchema = z
  .strictObject({
    id: id.describe('What a ship writes as its class.'),
    name: omissible(name).describe('What crews and sensors call the class.'),
    base: choice(CLASS_NAMES).optional().describe('The shipped class that it is built on. Default: cruiser.'),
    limits: omissible(limitsSchema).describe('The figures in which it differs from its base.'),
  })
  .transform((own): ShipClass => ({ class: own.base ?? 'cruiser', model: own.name, limits: own.limits }));

export const ownRaceSchema = z.strictObject({
  id: id.describe('What a ship writes as its race.'),
  skill: skill.describe('The combat skill of its ships.'),
});
