import { z } from 'zod';
import type { QuirkType } from '../../rules/model/contacts.ts';
import { MOST } from '../../rules/model/setup.ts';
import type { BodySetup, Quirk } from '../../rules/model/thing-setup.ts';
import { USUAL, USUAL_QUIRKS } from '../../rules/model/tuning.ts';
import { key, REST } from '../fields.ts';
import { byKind, type Form, namedForm, type Written } from '../forms.ts';
import { refs } from '../references.ts';
import { cell, idOf, itemName, listOf, name, omissible, prose, truth, whole } from '../values.ts';
import { ONLY } from './conditions.ts';
import { figure, range } from './figures.ts';

type Thing = BodySetup & Readonly<{ id: string }>;
/** A thing's `kind` as it is written, which for an unknown object may say what it hides. */
export type Sort = BodySetup['kind'] | QuirkType;

/** The keys that every ship and thing has. */
export const PLACED = {
  id: key(idOf('thing'), 'What goals and events call it. Crews never see it.', { hint: 'id', more: true }),
  name: key(omissible(name), 'What crews call it. Without one they see its kind and a number.'),
  at: key(cell, 'Its cell: a column and a row, as in C4.'),
  nature: key(omissible(prose), 'What the sensors say that it is.', { more: true }),
  life: key(omissible(prose), 'What the sensors say lives there.', { more: true }),
  cargo: key(omissible(listOf(itemName, 0, MOST.cargo)), 'The names of the items that it holds.', { add: 'addItem' }),
  ...ONLY,
};
export const PLACED_ORDER = [REST, 'cargo', 'nature', 'life', 'id', 'only'];

export function kindKey(kind: string, description: string): z.ZodType {
  return key(z.literal(kind), description, { hidden: true });
}

/** A thing's form: what it is, its keys besides those that all have, and what they read as. */
function thing<Shape extends z.ZodRawShape>(
  description: string,
  own: Shape,
  meaning: (written: Written<typeof PLACED & Shape>) => Thing,
): Form<Thing> {
  return (kind) =>
    namedForm<typeof PLACED & Shape, Thing>(kind, { ...PLACED, kind: kindKey(kind, description), ...own }, meaning);
}

function object(placed: Written<typeof PLACED>, quirk: Quirk): Thing {
  return { ...placed, kind: 'unknown', quirk };
}

const { mine, nebula, derelict, beacon, creature } = USUAL_QUIRKS;
/** The editor places them charted, so that crews can find them. */
const charted = key(truth.optional(), 'Whether it is on every chart from the start.', {
  usual: USUAL.charted,
  start: true,
});

const berths = key(whole(1, MOST.ships).optional(), 'How many ships can be moored to it at once. Default: any.', {
  more: true,
});

export const THING_FORMS: Readonly<Record<Sort, Form<Thing>>> = {
  planet: thing(
    'A planet: orbit it for energy, or land on it.',
    {
      charted,
      richness: key(figure.optional(), 'Energy a turn in orbit.', { usual: USUAL.richness }),
      landingDamage: key(figure.optional(), 'Hull lost on landing.', { usual: USUAL.landingDamage }),
      reserves: key(figure.optional(), 'All the energy that it has to yield. Default: it never runs dry.', {
        more: true,
      }),
      berths,
    },
    (one) => ({ ...one, kind: 'planet' }),
  ),
  station: thing(
    'A station: shelter, repairs and upgrades.',
    {
      charted,
      fee: key(figure.optional(), 'Energy a turn to stay inside.', { usual: USUAL.fee }),
      repairPrice: key(figure.optional(), 'Energy for a point of hull.', { usual: USUAL.repairPrice }),
      upgradePrice: key(figure.optional(), 'Energy for a point more of a system.', { usual: USUAL.upgradePrice }),
    },
    (one) => ({ ...one, kind: 'station' }),
  ),
  wreck: thing(
    'A wreck: salvage it, or board it for its cargo.',
    { energy: key(figure.optional(), 'Energy to salvage.', { usual: USUAL.salvage, label: 'salvage' }) },
    (one) => ({ ...one, kind: 'wreck' }),
  ),
  unknown: thing('An unknown object. Your events, or the Master, say what it does.', { berths }, (one) => ({
    ...one,
    kind: 'unknown',
  })),
  mine: thing(
    'An unknown object that blows up, once, when a ship stops near it.',
    {
      damage: key(whole(1, MOST.figure).default(mine.damage), 'Hull that it takes.'),
      radius: key(range.default(mine.radius), 'How near sets it off, in cells.'),
    },
    ({ damage, radius, ...rest }) => object(rest, { type: 'mine', damage, radius }),
  ),
  wormhole: thing(
    'An unknown object that throws a ship across the map.',
    { exit: key(refs.place, 'Where the ship comes out: a cell, or the id of a thing.', { expected: 'cell' }) },
    ({ exit, ...rest }) => object(rest, { type: 'wormhole', exit: exit.at }),
  ),
  nebula: thing(
    'An unknown object that blinds the radar.',
    { radius: key(range.default(nebula.radius), 'How far it spreads, in cells.') },
    ({ radius, ...rest }) => object(rest, { type: 'nebula', radius }),
  ),
  derelict: thing(
    'An unknown object that turns out to be a wreck.',
    { energy: key(figure.default(derelict.energy), 'Energy to salvage.', { label: 'salvage' }) },
    ({ energy, ...rest }) => object(rest, { type: 'derelict', energy }),
  ),
  artefact: (kind) =>
    namedForm(
      kind,
      {
        ...PLACED,
        kind: kindKey(kind, 'An unknown object that the first ship to reach it takes aboard.'),
        name: key(itemName, 'Its name, which is also the item’s.', { label: 'name' }),
      },
      (one) => object(one, { type: 'artefact', item: one.name }),
    ),
  beacon: thing(
    'An unknown object that charts the planets, stations and wrecks around it.',
    { radius: key(range.default(beacon.radius), 'How far it charts, in cells.') },
    ({ radius, ...rest }) => object(rest, { type: 'beacon', radius }),
  ),
  creature: thing(
    'An unknown object that wanders, chases ships and feeds on their energy.',
    {
      drain: key(figure.default(creature.drain), 'Energy that it takes each time.'),
      radius: key(range.default(creature.radius), 'How far it senses a ship, in cells.'),
      speed: key(whole(0, MOST.creatureSpeed).default(creature.speed), 'Cells a round.'),
    },
    ({ drain, radius, speed, ...rest }) => object(rest, { type: 'creature', drain, radius, speed }),
  ),
};

export const THING_MENU = {
  label: (sort: Sort | 'ship') => `editor.sort.${sort}` as const,
  order: [REST, 'unknown'],
  keyOrder: PLACED_ORDER,
} as const;

export const THINGS = byKind<Sort, Thing>(THING_FORMS, { ...THING_MENU, family: 'thing' });
