import { z } from 'zod';
import { CONTROLS, STRENGTHS } from '../../rules/control.ts';
import type { Setup } from '../../rules/setup.ts';
import { FACINGS } from '../../rules/space.ts';
import { form } from '../forms.ts';
import { refs } from '../references.ts';
import { choice, omissible } from '../values.ts';
import { figure, hullSchema, limitsSchema, powerSchema, type ShipClass, skill } from './figures.ts';
import { missionSchema } from './goals.ts';
import { ordersSchema } from './orders.ts';
import { PLACED } from './things.ts';

type Ship = Setup['ships'][number];
type WrittenShip = Omit<Ship, 'class' | 'race' | 'mission'> & Readonly<{ class?: ShipClass; race?: number }>;

/** A ship is its class and its race, save for what it sets itself. */
function built({ class: shipClass, race, ...own }: WrittenShip): Ship {
  const limits = (shipClass?.limits ?? own.limits) && { ...shipClass?.limits, ...own.limits };
  return { ...shipClass, skill: race, ...own, limits };
}

const keys = {
  ...PLACED,
  class: refs.shipClass.optional().describe('A shipped class, or the id of one of yours. Default: cruiser.'),
  race: refs.skillOfRace.optional().describe('Its builders, who set its combat skill. Default: human.'),
  skill: skill.optional().describe('Combat skill, in place of the race’s.'),
  facing: choice(FACINGS).optional().describe('Where the bow points. Default: N.'),
  hull: hullSchema.optional().describe('Hull at the start. Default: full.'),
  energy: figure.optional().describe('Energy at the start. Default: full.'),
  limits: omissible(limitsSchema).describe('Figures in place of the class’s.'),
  power: omissible(powerSchema).describe('What is switched on at the start. Default: radar 3.'),
  strength: choice(STRENGTHS).optional().describe('How well the computer flies it. Default: officer.'),
  orders: ordersSchema.optional().describe('What a ship of the Master’s does by itself. Default: hold.'),
};

export const shipSchema: z.ZodType<Ship> = z
  .strictObject({
    ...keys,
    control: choice(CONTROLS).optional().describe('Who flies it. Default: crew.'),
    mission: omissible(missionSchema).describe('The crew’s secret mission.'),
  })
  .transform(({ mission: { briefing = null, goal = null } = {}, ...ship }) => ({
    ...built(ship),
    ...((briefing ?? goal) && { mission: { briefing, goal } }),
  }));

/** A ship that an event creates, which is always the Master's. */
export const SHIP_FORM = form(
  'ship',
  { ...keys, kind: z.literal('ship').describe('A ship of the Master’s.') },
  (ship) => ({
    ...built(ship),
    kind: ship.kind,
  }),
);
