import { CONTROLS, STRENGTHS, USUAL_STRENGTH } from '../../../rules/control.ts';
import { FACINGS } from '../../../rules/space.ts';
import { CLASS_NAMES, CLASSES, RACE_NAMES, USUAL, USUAL_QUIRKS } from '../../../rules/tuning.ts';
import { itemsOf, type Spot, under } from '../../../scenario/spots.ts';
import { inAnyCase } from '../../../scenario/values.ts';
import { written } from '../text/reading.ts';
import { byKey, choice, type Field, type Fields, group, list, MORE, number, place, REQUIRED } from './fields.ts';
import { text, type Variant, variant } from './fields.ts';
import { MISSION, POWER, SHIP } from './goals.ts';

const FIGURES = ['hull', 'energy', 'shields', 'speed', 'turrets', 'radar', 'phasers'] as const;

/** What a ship, or a class of the author's, has of a figure: its own limit, or else its class's. */
function limitOf(figure: (typeof FIGURES)[number], holder: Spot, root: Spot): number {
  const named = (written(under(holder, 'class')) || written(under(holder, 'base'))).toLowerCase();
  const own = itemsOf(under(root, 'classes')).find((one) => written(under(one, 'id')).toLowerCase() === named);
  const base = inAnyCase(CLASS_NAMES, own ? written(under(own, 'base')) : named) ?? 'cruiser';
  const set = [holder, own].map((one) => one && written(under(one, 'limits', figure))).find(Boolean);
  return Number(set) || CLASSES[base][figure];
}

export const LIMITS: Fields = Object.fromEntries(
  FIGURES.map((figure) => [
    figure,
    number(figure, ({ path }, root) => limitOf(figure, under(root, ...path.slice(0, -1)), root)),
  ]),
);

const PLACED: Fields = { name: text('name'), at: { type: 'cell', label: 'at', ...REQUIRED } };
const DETAILS: Fields = {
  cargo: list('cargo', text('item', { isItem: true }), 'addItem'),
  nature: text('nature', MORE),
  life: text('life', MORE),
  id: { type: 'id', realm: 'thing', label: 'id', hint: 'id', ...REQUIRED, ...MORE },
};

function isMasters(ship: Spot): boolean {
  return written(under(ship, 'control')).toLowerCase() === 'master' || written(under(ship, 'kind')) !== '';
}

const BUILD: Fields = {
  class: choice('class', CLASS_NAMES, 'cruiser', { own: 'class' }),
  facing: choice('facing', FACINGS, 'N'),
  orders: variant('orders', 'orders', { blank: 'noOrders', offered: isMasters }),
};
const FITTINGS: Fields = {
  race: choice('race', RACE_NAMES, 'human', { own: 'race', ...MORE }),
  skill: number('skill', undefined, { signed: true, ...MORE }),
  hull: number('startHull', (ship, root) => limitOf('hull', ship, root), MORE),
  energy: number('startEnergy', (ship, root) => limitOf('energy', ship, root), MORE),
  strength: choice('strength', STRENGTHS, USUAL_STRENGTH, MORE),
  power: group('power', POWER, { hint: 'power', ...MORE }),
  limits: group('limits', LIMITS, MORE),
};

export const LISTED_SHIP: Fields = {
  ...PLACED,
  control: choice('control', CONTROLS, 'crew'),
  ...BUILD,
  mission: group('mission', MISSION, { offered: (ship) => !isMasters(ship) }),
  ...FITTINGS,
  ...DETAILS,
};

const charted: Field = { type: 'flag', label: 'charted' };

const { mine, nebula, derelict, beacon, creature } = USUAL_QUIRKS;

export const SORTS = [
  [
    'planet',
    {
      charted,
      richness: number('richness', USUAL.richness),
      landingDamage: number('landingDamage', USUAL.landingDamage),
    },
  ],
  [
    'station',
    {
      charted,
      fee: number('fee', USUAL.fee),
      repairPrice: number('repairPrice', USUAL.repairPrice),
      upgradePrice: number('upgradePrice', USUAL.upgradePrice),
    },
  ],
  ['wreck', { energy: number('salvage', 0) }],
  ['mine', { damage: number('damage', mine.damage), radius: number('radius', mine.radius) }],
  ['wormhole', { exit: place('exit') }],
  ['nebula', { radius: number('radius', nebula.radius) }],
  ['derelict', { energy: number('salvage', derelict.energy) }],
  ['artefact', { name: text('name', { isItem: true, ...REQUIRED }) }],
  ['beacon', { radius: number('radius', beacon.radius) }],
  [
    'creature',
    {
      drain: number('drain', creature.drain),
      radius: number('radius', creature.radius),
      speed: number('speed', creature.speed),
    },
  ],
  ['unknown', {}],
] as const satisfies readonly (readonly [string, Fields])[];

export type Sort = (typeof SORTS)[number][0] | 'ship';

function thing(name: Sort, fields: Fields): Variant {
  return { by: 'kind', name, label: `editor.sort.${name}`, fields: { ...PLACED, ...fields, ...DETAILS } };
}

export const THINGS: readonly Variant[] = SORTS.map(([name, fields]) => thing(name, fields));
export const CREATED: readonly Variant[] = [thing('ship', { ...BUILD, ...FITTINGS }), ...THINGS];

const route = list('route', place('stop'), 'addStop', REQUIRED);

export const ORDERS: readonly Variant[] = [
  { by: 'word', name: 'hold', label: 'editor.orders.hold', fields: {} },
  { by: 'word', name: 'flee', label: 'editor.orders.flee', fields: {} },
  { by: 'word', name: 'hunt', label: 'editor.orders.huntAny', fields: {} },
  ...byKey(
    (name) => `editor.orders.${name}`,
    [
      ['hunt', SHIP],
      ['guard', place('place')],
      ['patrol', route],
      ['trade', route],
    ],
  ),
];
