import { z } from 'zod';
import { KINDS } from '../rules/model/contacts.ts';
import { LONGEST } from './limits.ts';
import { cellSchema, figureSchema, idSchema } from './parts.ts';

const name = z.string().trim().min(1).max(LONGEST.name);
const landmark = z.strictObject({ kind: z.enum(KINDS), name: name.nullish() });
const place = landmark.extend({ at: cellSchema });
const goods = z.strictObject({ energy: figureSchema, item: name });

/** The fields of each command for a bargain. */
export const BARGAIN_FIELDS = {
  sendPlace: { type: z.literal('sendPlace'), channel: idSchema, place },
  offer: {
    type: z.literal('offer'),
    channel: idSchema,
    give: goods.extend({ place }).partial().optional(),
    ask: goods.extend({ place: landmark }).partial().optional(),
  },
  accept: { type: z.literal('accept'), offer: idSchema, place: place.optional() },
  decline: { type: z.literal('decline'), offer: idSchema },
} as const;
