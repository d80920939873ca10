import { z } from 'zod';
import { KINDS } from '../rules/model/contacts.ts';
import { STATUSES } from '../rules/model/status.ts';
import { cellSchema, powerSchema } from './parts.ts';

// The fields that outside clients may rely on. Answers hold more, which such clients are to ignore.

const status = z.enum(STATUSES);
const withId = z.looseObject({ id: z.string() });
const thing = withId.extend({ kind: z.enum(KINDS), at: cellSchema });

const crewView = z.looseObject({
  status,
  round: z.int(),
  winner: z.looseObject({ name: z.string().nullable(), number: z.int() }).nullable(),
  turn: withId
    .extend({ msLeft: z.int(), clockRunning: z.boolean() })
    .nullable()
    .describe('Null unless this crew is on turn'),
  turnsUntilOurs: z.int().describe('Counting crews only'),
  ship: z.looseObject({
    kind: z.enum(['ship', 'pod']),
    at: cellSchema,
    energy: z.int(),
    hull: z.int(),
    power: powerSchema,
    cloaked: z.boolean(),
    limits: powerSchema.extend({ hull: z.int(), energy: z.int(), phasers: z.int() }),
    berth: z.enum(['space', 'orbit', 'landed', 'docked', 'alongside']),
  }),
  sheet: z.looseObject({
    colour: z.enum(['red', 'white']),
    contacts: z.array(thing.extend({ name: z.string().nullable() })),
  }),
  questionsLeft: z.int(),
  channels: z.array(withId).describe('The open ones'),
});

const masterView = z.looseObject({
  status,
  round: z.int(),
  turn: withId.extend({ ship: z.string(), msLeft: z.int() }).nullable(),
  things: z.array(thing.extend({ energy: z.int().optional(), hull: z.int().optional() })).describe('Ships too'),
  requests: z.array(withId.extend({ kind: z.enum(['question', 'hail', 'boarding']), ship: z.string() })),
  channels: z.array(withId),
});

const screenView = z.looseObject({ status, round: z.int(), announcements: z.array(z.string()) });

export const ANSWERS = {
  newGame: z.looseObject({ gameId: z.string(), masterToken: z.string(), joinCodes: z.record(z.string(), z.string()) }),
  seat: z.looseObject({ token: z.string() }),
  view: z.union([
    crewView.describe('A crew’s'),
    masterView.describe('The Master’s'),
    screenView.describe('A screen’s'),
  ]),
  log: z.looseObject({
    events: z.array(
      z.looseObject({
        n: z.int(),
        type: z.string(),
        round: z.int(),
        text: z.string(),
        undone: z.literal(true).optional(),
      }),
    ),
  }),
  receipt: z.looseObject({
    reading: z
      .looseObject({ value: z.int().optional(), lost: z.literal(true).optional() })
      .optional()
      .describe('For `scan`'),
    thing: z.string().optional().describe('The id that `create` gave'),
  }),
  failure: z.looseObject({ error: z.looseObject({ code: z.string(), message: z.string() }) }),
} as const;
