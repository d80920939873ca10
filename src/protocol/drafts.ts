import { z } from 'zod';
import { type DraftEdit, PARTS } from '../rules/draft.ts';
import { DRIVES } from '../rules/order.ts';
import { SYSTEMS } from '../rules/power.ts';
import { FACINGS } from '../rules/space.ts';
import { actionSchema, figureSchema, moveSchema } from './parts.ts';

const set = z.strictObject({ type: z.literal('set') });

export const draftEditSchema = z.discriminatedUnion('type', [
  z.discriminatedUnion('part', [
    set.extend({ part: z.enum(SYSTEMS), value: figureSchema }),
    set.extend({ part: z.literal('move'), value: moveSchema.nullable() }),
    set.extend({ part: z.literal('drive'), value: z.enum(DRIVES) }),
    set.extend({ part: z.literal('facing'), value: z.enum(FACINGS).nullable() }),
    set.extend({ part: z.literal('cloak'), value: z.boolean() }),
    set.extend({ part: z.literal('action'), value: actionSchema.nullable() }),
  ]),
  z.strictObject({ type: z.literal('lock'), part: z.enum(PARTS), locked: z.boolean() }),
  z.strictObject({ type: z.literal('ready'), ready: z.boolean() }),
]) satisfies z.ZodType<DraftEdit>;
