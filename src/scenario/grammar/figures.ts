import { z } from 'zod';
import { TURN_SECONDS } from '../../protocol/limits.ts';
import type { System } from '../../rules/model/power.ts';
import { MOST, USUAL_SHIP } from '../../rules/model/setup.ts';
import type { ShipSetup } from '../../rules/model/thing-setup.ts';
import { CLASS_NAMES, CLASSES, type ClassName } from '../../rules/model/tuning.ts';
import { key, type Traits, withTraits } from '../fields.ts';
import { itemsOf, type Spot, under, written } from '../spots.ts';
import { choice, idOf, inAnyCase, name, omissible, whole } from '../values.ts';

/** The most goals, effects, stops, classes or races in one list. */
export const LONGEST_LIST = 100;

export const figure = whole(0, MOST.figure);
export const hullSchema = whole(1, MOST.figure);
export const skill = whole(-2, 2);
export const rounds = whole(1, MOST.rounds);
export const range = whole(0, MOST.mapSide);
export const turnSeconds = withTraits(whole(TURN_SECONDS.least, TURN_SECONDS.most).nullable(), {
  control: { type: 'clock', ...TURN_SECONDS },
  label: 'turnSeconds',
});

export const mapSchema = z.strictObject({
  width: key(whole(1, MOST.mapSide), 'Columns, lettered from A.', { start: 20 }),
  height: key(whole(1, MOST.mapSide), 'Rows, numbered from 1.', { start: 16 }),
});

/** What a ship, or a class of the author's, has of the figure at this spot: its own limit, or else its class's. */
export function limitAt({ path }: Spot, root: Spot): number {
  const which = String(path.at(-1));
  const holder = under(root, ...path.slice(0, path.at(-2) === 'limits' ? -2 : -1));
  const named = (written(under(holder, 'class')) || written(under(holder, 'base'))).toLowerCase();
  const own = itemsOf(under(root, 'classes')).find((one) => written(under(one, 'id')).toLowerCase() === named);
  const base = inAnyCase(CLASS_NAMES, own ? written(under(own, 'base')) : named) ?? USUAL_SHIP.class;
  const set = [holder, own].map((one) => one && written(under(one, 'limits', which))).find(Boolean);
  return Number(set) || Number(Reflect.get(CLASSES[base], which));
}

function systems(traits: Traits): Record<System, typeof figure> {
  return {
    shields: key(figure, 'Points of shields.', traits),
    speed: key(figure, 'Cells a turn.', traits),
    turrets: key(figure, 'Torpedo turrets.', traits),
    radar: key(figure, 'Cells of radar range.', traits),
  };
}

export const powerSchema = z.strictObject(systems({})).partial();

const limits = z.strictObject({
  ...systems({ usual: limitAt }),
  hull: key(hullSchema, 'Hits that the ship can take.', { usual: limitAt }),
  energy: key(figure, 'The size of the tank.', { usual: limitAt }),
  phasers: key(figure, 'Phaser banks.', { usual: limitAt }),
});
export const limitsSchema = withTraits(limits.partial(), { order: ['hull', 'energy'] });

export type ShipClass = Pick<ShipSetup, 'model' | 'limits'> & Readonly<{ class: ClassName }>;

export const OWN_CLASS_KEYS = {
  id: key(idOf('class'), 'What a ship writes as its class.'),
  name: key(omissible(name), 'What crews and sensors call the class.'),
  base: key(choice(CLASS_NAMES).default(USUAL_SHIP.class), 'The shipped class that it is built on.'),
  limits: key(omissible(limitsSchema), 'The figures in which it differs from its base.'),
};
const ownClass = z.strictObject(OWN_CLASS_KEYS);
export const ownClassSchema = withTraits(ownClass, { label: 'class', order: ['id', 'base'] }).transform(
  (own): ShipClass => ({ class: own.base, model: own.name, limits: own.limits }),
);

export type Builders = Pick<ShipSetup, 'race' | 'skill'>;

export const OWN_RACE_KEYS = {
  id: key(idOf('race'), 'What a ship writes as its race.'),
  name: key(omissible(name), 'What crews and sensors call the race.'),
  skill: key(skill, 'The combat skill of its ships.', { start: 0 }),
};
export const ownRaceSchema = withTraits(z.strictObject(OWN_RACE_KEYS), { label: 'race' }).transform(
  (own): Builders => ({ race: own.name === undefined ? null : { name: own.name }, skill: own.skill }),
);
