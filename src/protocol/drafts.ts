import { z } from 'zod';
import type { PartEdit, SentEdit } from '../rules/orders/draft.ts';
import { DRIVES, PARTS } from '../rules/orders/order.ts';
import { SYSTEMS } from '../rules/model/power.ts';
import { FACINGS } from '../rules/model/space.ts';
import { covering } from './covering.ts';
import { actionSchema, figureSchema, moveSchema } from './parts.ts';

const edit = z.strictObject({ seen: z.int().min(0).optional() });
const set = edit.extend({ type: z.literal('set') });

const partEdit = covering<PartEdit, 'part'>()(
  z.discriminatedUnion('part', [
    set.extend({ part: z.enum(SYSTEMS), value: figureSchema }),
    set.extend({ part: z.literal('move'), value: moveSchema.nullable() }),
    set.extend({ part: z.literal('drive'), value: z.enum(DRIVES) }),
    set.extend({ part: z.literal('facing'), value: z.enum(FACINGS).nullable() }),
    set.extend({ part: z.literal('cloak'), value: z.boolean() }),
    set.extend({ part: z.literal('action'), value: actionSchema.nullable() }),
  ]),
);

export const proposedEditsSchema = z.array(partEdit).min(1).max(PARTS.length);

export const draftEditSchema = covering<SentEdit>()(
  z.discriminatedUnion('type', [
    partEdit,
    edit.extend({ type: z.literal('lock'), part: z.enum(PARTS), locked: z.boolean() }),
    edit.extend({ type: z.literal('ready'), ready: z.boolean(), meaning: z.string().optional() }),
    edit.extend({ type: z.literal('propose'), edits: proposedEditsSchema }),
    edit.extend({ type: z.literal('answer'), proposal: z.int().min(1), agree: z.boolean() }),
  ]),
) satisfies z.ZodType<SentEdit>;
