import { z } from 'zod';
import type { Changes, MasterCommand, NewThing, ShipCommand } from '../rules/model/commands.ts';
import { TOPICS } from '../rules/model/contacts.ts';
import { type StandingOrder, STRENGTHS } from '../rules/model/control.ts';
import { ROLES } from '../rules/model/crew.ts';
import { ENCOUNTER_OUTCOMES, PARTY_OUTCOMES, VERDICTS } from '../rules/model/news.ts';
import { MOST } from '../rules/model/setup.ts';
import { SLIDES } from '../rules/model/slides.ts';
import { FACINGS } from '../rules/model/space.ts';
import type { Text } from '../rules/model/text.ts';
import type { Quirk, Voice } from '../rules/model/thing-setup.ts';
import { CLASS_NAMES, RACE_NAMES } from '../rules/model/tuning.ts';
import { HANDS, PACES, type TableSettings } from '../rules/model/world.ts';
import { BARGAIN_FIELDS } from './bargains.ts';
import { covering } from './covering.ts';
import { LONGEST, MOST_SEATS, TURN_SECONDS } from './limits.ts';
import { CHRISTENING, playerSchema } from './names.ts';
import { cellSchema, figureSchema, idSchema, orderSchema, powerSchema, speechSchema } from './parts.ts';

function text(longest: number): z.ZodType<Text> {
  const words = z.string().trim().min(1).max(longest);
  return z.union([words, z.strictObject({ it: words, en: words })]);
}

const name = text(LONGEST.name);
const prose = text(LONGEST.prose);
const cargo = z.array(name).max(MOST.cargo);
const prices = z.strictObject({ fee: figureSchema, repairPrice: figureSchema, upgradePrice: figureSchema }).partial();
const planet = z.strictObject({ richness: figureSchema, landingDamage: figureSchema, charted: z.boolean() }).partial();
const orders = covering<StandingOrder>()(
  z.union([
    z.strictObject({ type: z.enum(['hold', 'flee']) }),
    z.strictObject({ type: z.enum(['patrol', 'trade']), route: z.array(cellSchema).min(1).max(MOST.stops).readonly() }),
    z.strictObject({ type: z.literal('guard'), at: cellSchema }),
    z.strictObject({ type: z.literal('guard'), target: idSchema }),
    z.strictObject({ type: z.literal('hunt'), target: idSchema.optional() }),
  ]),
) satisfies z.ZodType<StandingOrder>;
const figures = z
  .strictObject({
    orders,
    strength: z.enum(STRENGTHS),
    facing: z.enum(FACINGS),
    hull: figureSchema,
    energy: figureSchema,
    skill: z.int().min(-2).max(2),
    power: powerSchema.partial(),
    limits: z
      .strictObject({
        hull: figureSchema.min(1),
        energy: figureSchema,
        shields: figureSchema,
        speed: figureSchema,
        turrets: figureSchema,
        radar: figureSchema,
        phasers: figureSchema,
      })
      .partial(),
  })
  .partial();

const reach = z.int().min(0).max(MOST.mapSide);
const quirk = covering<Quirk>()(
  z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('mine'), damage: figureSchema, radius: reach }),
    z.strictObject({ type: z.literal('wormhole'), exit: cellSchema }),
    z.strictObject({ type: z.enum(['nebula', 'beacon']), radius: reach }),
    z.strictObject({ type: z.literal('derelict'), energy: figureSchema }),
    z.strictObject({ type: z.literal('artefact'), item: name }),
    z.strictObject({ type: z.literal('creature'), drain: figureSchema, radius: reach, speed: reach }),
  ]),
);

const placed = z.strictObject({ name, nature: prose, life: prose, cargo }).partial().extend({ at: cellSchema });

const line = text(LONGEST.speech);
const lore = z.strictObject({ place: idSchema, price: figureSchema, about: line.optional(), say: line.optional() });
const voice = covering<Voice>()(
  z
    .strictObject({
      notes: prose,
      greeting: line,
      angry: line,
      farewell: line,
      lines: z.array(line).max(MOST.sayings).readonly(),
      answers: z
        .array(z.strictObject({ about: line, say: line }))
        .max(MOST.sayings)
        .readonly(),
      knows: z.array(lore).max(MOST.known).readonly(),
    })
    .partial(),
);
const berths = z.int().min(1).max(MOST.ships);

const newThing = covering<NewThing, 'kind'>()(
  z.discriminatedUnion('kind', [
    placed.extend({
      ...figures.shape,
      kind: z.literal('ship'),
      class: z.enum(CLASS_NAMES).optional(),
      model: name.optional(),
      race: z.enum(RACE_NAMES).optional(),
      voice: voice.optional(),
      hull: figureSchema.min(1).optional(),
    }),
    placed.extend({
      kind: z.literal('planet'),
      ...planet.shape,
      reserves: figureSchema.optional(),
      berths: berths.optional(),
    }),
    placed.extend({ kind: z.literal('station'), charted: z.boolean().optional(), ...prices.shape }),
    placed.extend({ kind: z.literal('wreck'), energy: figureSchema.optional() }),
    placed.extend({ kind: z.literal('unknown'), quirk: quirk.optional(), berths: berths.optional() }),
  ]),
) satisfies z.ZodType<NewThing>;

const changes = covering<Changes>()(
  z
    .strictObject({
      ...figures.shape,
      ...planet.shape,
      ...prices.shape,
      name: name.nullable(),
      nature: prose.nullable(),
      life: prose.nullable(),
      at: cellSchema,
      cargo,
      reserves: figureSchema.nullable(),
      berths: berths.nullable(),
      quirk: quirk.nullable(),
      cloaked: z.boolean(),
      withdrawn: z.literal(false),
      briefing: prose,
    })
    .partial(),
) satisfies z.ZodType<Changes>;

const turnSeconds = z.int().min(TURN_SECONDS.least).max(TURN_SECONDS.most).nullable();
const settings = covering<TableSettings>()(
  z
    .strictObject({
      turnSeconds,
      pace: z.enum(PACES),
      seals: z.boolean(),
      ownInstruments: z.boolean(),
      advice: z.boolean(),
      bargains: z.boolean(),
      hangUp: z.boolean(),
      lastRound: z.int().min(1).max(MOST.rounds),
      calls: z.enum(HANDS),
      radio: z.enum(HANDS),
      boarding: z.enum(HANDS),
      fleet: z.enum(HANDS),
      playOn: z.boolean(),
      realTime: z.boolean(),
      finishAt: z.int().min(0).nullable(),
    })
    .partial(),
);

/** `seen` is the `n` of the last line of its own log that the sender had, and `retry` marks a later try. */
const command = z.strictObject({ id: idSchema, seen: z.int().min(0).optional(), retry: z.boolean().optional() });
/** With `as`, the Master gives a crew's command for that ship. */
const forShip = command.extend({ as: idSchema.optional() });
const onTurn = command.extend({ turn: idSchema.optional() });
const onRequest = command.extend({ request: idSchema });

const SHIP_COMMANDS = [
  forShip.extend({ type: z.literal('order'), turn: idSchema, order: orderSchema }),
  forShip.extend({ type: z.literal('seal'), order: orderSchema, always: z.boolean().optional() }),
  forShip.extend({ type: z.literal('unseal') }),
  forShip.extend({ type: z.literal('moreTime'), turn: idSchema.optional() }),
  forShip.extend({ type: z.literal('scan'), contact: idSchema, topic: z.enum(TOPICS) }),
  forShip.extend({ type: z.literal('ask'), contact: idSchema, text: speechSchema }),
  forShip.extend({ type: z.literal('hail'), contact: idSchema }),
  forShip.extend({ type: z.literal('say'), channel: idSchema, text: speechSchema }),
  forShip.extend({ type: z.literal('hangUp'), channel: idSchema }),
  forShip.extend(BARGAIN_FIELDS.sendPlace),
  forShip.extend(BARGAIN_FIELDS.offer),
  forShip.extend(BARGAIN_FIELDS.accept),
  forShip.extend(BARGAIN_FIELDS.decline),
  forShip.extend({ type: z.literal('distress'), text: speechSchema.optional() }),
  forShip.extend({ type: z.literal('admit'), contact: idSchema, agree: z.boolean() }),
  forShip.extend({ type: z.literal('pin'), at: cellSchema, text: speechSchema.max(LONGEST.note) }),
  forShip.extend({ type: z.literal('unpin'), note: idSchema }),
  forShip.extend({ type: z.literal('christen'), ...CHRISTENING }),
  forShip.extend({ type: z.literal('autopilot'), on: z.boolean(), strength: z.enum(STRENGTHS).optional() }),
] as const;

const MASTER_COMMANDS = [
  command.extend({ type: z.enum(['start', 'practise', 'resume', 'reveal', 'lastRound', 'end', 'playOn']) }),
  command.extend({ type: z.literal('pause') }),
  command.extend({ type: z.literal('reset') }),
  command.extend({ type: z.literal('brief'), slide: z.enum(SLIDES).nullable() }),
  onTurn.extend({ type: z.enum(['callTurn', 'skip', 'repeat', 'collect']) }),
  onTurn.extend({ type: z.literal('addTime'), seconds: z.int().min(1).max(TURN_SECONDS.most) }),
  onTurn.extend({ type: z.literal('undo'), dice: z.enum(['same', 'fresh']).optional() }),
  command.extend({ type: z.literal('reorder'), ships: z.array(idSchema).max(MOST.things) }),
  command.extend({ type: z.literal('settings'), settings }),
  onRequest.extend({ type: z.literal('answer'), text: speechSchema.optional(), verdict: z.enum(VERDICTS).optional() }),
  onRequest.extend({ type: z.literal('permit'), officers: z.array(z.enum(ROLES)).min(1).max(ROLES.length).optional() }),
  onRequest.extend({ type: z.literal('deny') }),
  onRequest.extend({ type: z.literal('leaveToDice') }),
  onRequest.extend({
    type: z.literal('rule'),
    outcome: z.enum([...PARTY_OUTCOMES, ...ENCOUNTER_OUTCOMES]),
    amount: figureSchema.optional(),
    text: speechSchema.optional(),
  }),
  command.extend({ type: z.literal('openChannel'), ship: idSchema, from: idSchema.optional() }),
  command.extend({ type: z.literal('closeChannel'), channel: idSchema }),
  command.extend({ type: z.literal('message'), ship: idSchema.optional(), text: speechSchema }),
  command.extend({ type: z.literal('twist'), event: z.int().min(1) }),
  command.extend({ type: z.literal('create'), thing: newThing }),
  command.extend({ type: z.literal('edit'), thing: idSchema, changes }),
  command.extend({ type: z.literal('remove'), thing: idSchema }),
  command.extend({ type: z.literal('tick'), ship: idSchema, objective: figureSchema, done: z.boolean().optional() }),
  command.extend({ type: z.enum(['paper', 'helm']), ship: idSchema, on: z.boolean() }),
  command.extend({ type: z.literal('clock'), ship: idSchema, seconds: turnSeconds }),
  command.extend({ type: z.literal('carried'), ship: idSchema, upTo: z.int().min(1) }),
  command.extend({ type: z.literal('nameShip'), ship: idSchema, ...CHRISTENING, locked: z.boolean().optional() }),
  command.extend({ type: z.literal('namePlayer'), ship: idSchema, seat: idSchema, player: playerSchema.nullable() }),
  /** Those aboard who have no device. */
  command.extend({ type: z.literal('listPlayers'), ship: idSchema, players: z.array(playerSchema).max(MOST_SEATS) }),
  command.extend({ type: z.literal('spectators'), on: z.boolean() }),
  command.extend({ type: z.literal('revokeSeat'), ship: idSchema, seat: idSchema }),
  /** `changeCode` keeps the room's seats; `handOver` also revokes them all. */
  command.extend({ type: z.enum(['changeCode', 'handOver']), ship: idSchema }),
  /** For a game with no Master, where a crew is known by its number. */
  command.extend({ type: z.enum(['handBack', 'inviteAgain']), crew: z.int().min(1) }),
] as const;

export const commandSchema = covering<ShipCommand | MasterCommand>()(
  z.discriminatedUnion('type', [...SHIP_COMMANDS, ...MASTER_COMMANDS]),
);

/** The body of `POST /api/commands`. */
export type WireCommand = z.infer<typeof commandSchema>;
export type WireShipCommand = z.infer<(typeof SHIP_COMMANDS)[number]>;

const SHIP_TYPES: ReadonlySet<string> = new Set(SHIP_COMMANDS.map((schema) => schema.shape.type.value));

export function isShipCommand(wire: WireCommand): wire is WireShipCommand {
  return SHIP_TYPES.has(wire.type);
}
