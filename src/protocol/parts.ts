import { z } from 'zod';
import {
  type Action,
  AMOUNT_ACTIONS,
  BARE_ACTIONS,
  CONTACT_ACTIONS,
  DRIVES,
  ITEM_ACTIONS,
  MANOEUVRES,
  type Move,
  type Order,
  WEAPONS,
} from '../rules/orders/order.ts';
import { MOST } from '../rules/model/setup.ts';
import { FACINGS } from '../rules/model/space.ts';
import { covering } from './covering.ts';
import { LONGEST } from './limits.ts';

export const idSchema = z.string().min(1).max(LONGEST.id);
export const speechSchema = z.string().trim().min(1).max(LONGEST.speech);
const countSchema = z.int().min(0);
export const figureSchema = countSchema.max(MOST.figure);
export const cellSchema = z.strictObject({ x: z.int(), y: z.int() });

export const powerSchema = z.strictObject({
  shields: countSchema,
  speed: countSchema,
  turrets: countSchema,
  radar: countSchema,
});

export const moveSchema = covering<Move>()(
  z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('course'), to: cellSchema }),
    z.strictObject({ type: z.enum(MANOEUVRES), contact: idSchema }),
  ]),
) satisfies z.ZodType<Move>;

export const actionSchema = covering<Action>()(
  z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('fire'), contact: idSchema, weapon: z.enum(WEAPONS), count: z.int().min(1) }),
    z.strictObject({ type: z.enum(AMOUNT_ACTIONS), contact: idSchema, amount: z.int().min(1) }),
    z.strictObject({ type: z.enum(ITEM_ACTIONS), contact: idSchema, item: z.string().min(1).max(LONGEST.name) }),
    z.strictObject({ type: z.enum(CONTACT_ACTIONS), contact: idSchema }),
    z.strictObject({
      type: z.literal('buy'),
      repair: countSchema.optional(),
      upgrade: powerSchema.extend({ phasers: countSchema }).partial().optional(),
    }),
    z.strictObject({ type: z.enum(BARE_ACTIONS) }),
  ]),
) satisfies z.ZodType<Action>;

export const orderSchema = covering<Order>()(
  z.strictObject({
    power: powerSchema,
    drive: z.enum(DRIVES).optional(),
    cloak: z.boolean().optional(),
    facing: z.enum(FACINGS).optional(),
    move: moveSchema.optional(),
    action: actionSchema.optional(),
  }),
) satisfies z.ZodType<Order>;
