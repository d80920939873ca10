import { z } from 'zod';
import { MOST } from '../../rules/setup.ts';
import type { BodySetup, Quirk } from '../../rules/thing-setup.ts';
import { USUAL_QUIRKS } from '../../rules/tuning.ts';
import { form, type Form } from '../forms.ts';
import { refs } from '../references.ts';
import { cell, id, listOf, name, omissible, prose, truth, whole } from '../values.ts';
import { figure, range } from './figures.ts';

type Thing = BodySetup & Readonly<{ id: string }>;

/** The keys that every ship and thing has. */
export const PLACED = {
  id: id.describe('What goals and events call it. Crews never see it.'),
  name: omissible(name).describe('What crews call it. Without one they see its kind and a number.'),
  at: cell.describe('Its cell: a column and a row, as in C4.'),
  nature: omissible(prose).describe('What the sensors say that it is.'),
  life: omissible(prose).describe('What the sensors say lives there.'),
  cargo: omissible(listOf(name, 0, MOST.cargo)).describe('The names of the items that it holds.'),
};

const MOST_CREATURE_SPEED = 10;
const charted = truth.optional().describe('Whether it is on every chart from the start. Default: false.');

function keysOf<Kind extends string>(kind: Kind, meaning: string): typeof PLACED & { kind: z.ZodLiteral<Kind> } {
  return { ...PLACED, kind: z.literal(kind).describe(meaning) };
}

const planet = {
  ...keysOf('planet', 'A planet: orbit it for energy, or land on it.'),
  charted,
  richness: figure.optional().describe('Energy a turn in orbit. Default: 100.'),
  landingDamage: figure.optional().describe('Hull lost on landing. Default: 5.'),
};
const station = {
  ...keysOf('station', 'A station: shelter, repairs and upgrades.'),
  charted,
  fee: figure.optional().describe('Energy a turn to stay inside. Default: 15.'),
  repairPrice: figure.optional().describe('Energy for a point of hull. Default: 20.'),
  upgradePrice: figure.optional().describe('Energy for a point more of a system. Default: 80.'),
};
const wreck = {
  ...keysOf('wreck', 'A wreck: salvage it, or board it for its cargo.'),
  energy: figure.optional().describe('Energy to salvage. Default: 0.'),
};
const unknown = keysOf('unknown', 'An unknown object. Your events, or the Master, say what it does.');
const mine = {
  ...keysOf('mine', 'An unknown object that blows up, once, when a ship stops near it.'),
  damage: whole(1, MOST.figure).default(USUAL_QUIRKS.mine.damage).describe('Hull that it takes.'),
  radius: range.default(USUAL_QUIRKS.mine.radius).describe('How near sets it off, in cells.'),
};
const wormhole = {
  ...keysOf('wormhole', 'An unknown object that throws a ship across the map.'),
  exit: refs.place.describe('Where the ship comes out: a cell, or the id of a thing.'),
};
const nebula = {
  ...keysOf('nebula', 'An unknown object that blinds the radar.'),
  radius: range.default(USUAL_QUIRKS.nebula.radius).describe('How far it spreads, in cells.'),
};
const derelict = {
  ...keysOf('derelict', 'An unknown object that turns out to be a wreck.'),
  energy: figure.default(USUAL_QUIRKS.derelict.energy).describe('Energy to salvage.'),
};
const artefact = {
  ...keysOf('artefact', 'An unknown object that the first ship to reach it takes aboard.'),
  name: name.describe('Its name, which is also the item’s.'),
};
const beacon = {
  ...keysOf('beacon', 'An unknown object that charts the planets, stations and wrecks around it.'),
  radius: range.default(USUAL_QUIRKS.beacon.radius).describe('How far it charts, in cells.'),
};
const creature = {
  ...keysOf('creature', 'An unknown object that wanders, chases ships and feeds on their energy.'),
  drain: figure.default(USUAL_QUIRKS.creature.drain).describe('Energy that it takes each time.'),
  radius: range.default(USUAL_QUIRKS.creature.radius).describe('How far it senses a ship, in cells.'),
  speed: whole(0, MOST_CREATURE_SPEED).default(USUAL_QUIRKS.creature.speed).describe('Cells a round.'),
};

function object(placed: z.output<z.ZodObject<typeof PLACED>>, quirk: Quirk): Thing {
  return { ...placed, kind: 'unknown', quirk };
}

export const THING_FORMS: readonly Form<Thing>[] = [
  form('planet', planet, (thing) => thing),
  form('station', station, (thing) => thing),
  form('wreck', wreck, (thing) => thing),
  form('unknown', unknown, (thing) => thing),
  form('mine', mine, ({ damage, radius, ...rest }) => object(rest, { type: 'mine', damage, radius })),
  form('wormhole', wormhole, ({ exit, ...rest }) => object(rest, { type: 'wormhole', exit: exit.at })),
  form('nebula', nebula, ({ radius, ...rest }) => object(rest, { type: 'nebula', radius })),
  form('derelict', derelict, ({ energy, ...rest }) => object(rest, { type: 'derelict', energy })),
  form('artefact', artefact, (thing) => object(thing, { type: 'artefact', item: thing.name })),
  form('beacon', beacon, ({ radius, ...rest }) => object(rest, { type: 'beacon', radius })),
  form('creature', creature, ({ drain, radius, speed, ...rest }) =>
    object(rest, { type: 'creature', drain, radius, speed }),
  ),
];
