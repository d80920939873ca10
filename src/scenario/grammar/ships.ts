import { z } from 'zod';
import { CONTROLS, STRENGTHS, USUAL_STRENGTH } from '../../rules/model/control.ts';
import { type Setup, USUAL_SHIP } from '../../rules/model/setup.ts';
import { FACINGS } from '../../rules/model/space.ts';
import { TUNING } from '../../rules/model/tuning.ts';
import type { Effect } from '../../rules/story/scenario-events.ts';
import { key, withTraits } from '../fields.ts';
import { byKind, type Form, namedForm } from '../forms.ts';
import { refs } from '../references.ts';
import { type Spot, under, written } from '../spots.ts';
import { choice, name, omissible } from '../values.ts';
import { mayVary, ONLY } from './conditions.ts';
import {
  type Builders,
  figure,
  hullSchema,
  limitAt,
  limitsSchema,
  powerSchema,
  type ShipClass,
  skill,
} from './figures.ts';
import { missionSchema } from './goals.ts';
import { ORDERS } from './orders.ts';
import { kindKey, PLACED, PLACED_ORDER, type Sort, THING_FORMS, THING_MENU } from './things.ts';
import { voiceSchema } from './voice.ts';

type Ship = Setup['ships'][number];
type WrittenShip = Omit<Ship, 'class' | 'race' | 'mission'> & Readonly<{ class?: ShipClass; race?: Builders }>;

/** A ship is its class and its race, save for what it sets itself. */
function built({ class: shipClass, race, ...own }: WrittenShip): Ship {
  const limits = (shipClass?.limits ?? own.limits) && { ...shipClass?.limits, ...own.limits };
  return { ...shipClass, ...race, ...own, limits };
}

function isMasters(ship: Spot): boolean {
  return written(under(ship, 'control')).toLowerCase() === 'master' || written(under(ship, 'kind')) !== '';
}

function isCrews(ship: Spot): boolean {
  return (written(under(ship, 'control')).toLowerCase() || USUAL_SHIP.control) === 'crew';
}

const SHIP_KEYS = {
  ...PLACED,
  class: key(refs.shipClass.optional(), 'A shipped class, or the id of one of yours.', { usual: USUAL_SHIP.class }),
  model: key(omissible(name), 'What sort of ship it is called, such as a tug. Default: its class’s name.', {
    more: true,
  }),
  race: key(refs.builders.optional(), 'Its builders, who set its combat skill.', {
    usual: USUAL_SHIP.race,
    more: true,
  }),
  skill: key(skill.optional(), 'Combat skill, in place of the race’s.', { more: true }),
  facing: key(choice(FACINGS).optional(), 'Where the bow points.', { usual: USUAL_SHIP.facing }),
  hull: key(hullSchema.optional(), 'Hull at the start. Default: full.', {
    usual: limitAt,
    label: 'startHull',
    more: true,
  }),
  energy: key(figure.optional(), 'Energy at the start. Default: full.', {
    usual: limitAt,
    label: 'startEnergy',
    more: true,
  }),
  limits: key(omissible(limitsSchema), 'Figures in place of the class’s.', { more: true }),
  power: key(omissible(powerSchema), 'What is switched on at the start.', {
    usual: { radar: TUNING.startingPower.radar },
    hint: 'power',
    more: true,
  }),
  strength: key(choice(STRENGTHS).optional(), 'How well the computer flies it.', { usual: USUAL_STRENGTH, more: true }),
  orders: key(ORDERS.schema.optional(), 'What a ship of the Master’s does by itself.', {
    usual: USUAL_SHIP.orders.type,
    blank: 'noOrders',
    offered: isMasters,
  }),
  voice: key(omissible(voiceSchema), 'What a ship of the Master’s says on the radio, and the places that it knows.', {
    hint: 'voice',
    offered: isMasters,
    more: true,
  }),
};

const FITTINGS = ['model', 'race', 'skill', 'hull', 'energy', 'strength', 'power'];
const order = ['name', 'at', 'control', 'class', 'facing', 'orders', 'mission', ...FITTINGS, ...PLACED_ORDER];

export const LISTED_KEYS = {
  ...SHIP_KEYS,
  control: key(choice(CONTROLS).optional(), 'Who flies it.', { usual: USUAL_SHIP.control }),
  mission: key(omissible(missionSchema), 'The crew’s secret mission.', {
    owner: 'id',
    offered: (ship) => !isMasters(ship),
  }),
  only: key(ONLY.only, 'For a ship that is not a crew’s: it is in a game only if all of this holds.', {
    offered: (ship, root) => !isCrews(ship) && mayVary(root),
  }),
};

export const shipSchema: z.ZodType<Ship> = withTraits(z.strictObject(LISTED_KEYS), { order }).transform(
  ({ mission: { briefing = null, goal = null } = {}, ...ship }) => ({
    ...built(ship),
    ...((briefing ?? goal) && { mission: { briefing, goal } }),
  }),
);

type Created = Extract<Effect, { type: 'create' }>['thing'];

const ship: Form<Created> = (kind) =>
  namedForm(kind, { ...SHIP_KEYS, kind: kindKey(kind, 'A ship of the Master’s.') }, (keys): Created => ({
    ...built(keys),
    kind: 'ship',
  }));

/** What an event can create: a thing, or a ship, which is always the Master's. */
export const CREATED = byKind<Sort | 'ship', Created>(
  { ship, ...THING_FORMS },
  { ...THING_MENU, family: 'created', keyOrder: order },
);
