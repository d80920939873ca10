// The figures that play can reach. Rules, pilots and pages count up to them, so a forged one could stall the server.
import { z } from 'zod';
import { TURN_SECONDS } from '../../protocol/limits.ts';
import { proposedEditsSchema } from '../../protocol/drafts.ts';
import { MOST_PROPOSALS } from '../../rules/orders/proposals.ts';
import { actionSchema, cellSchema, moveSchema, orderSchema } from '../../protocol/parts.ts';
import { MOST } from '../../rules/model/setup.ts';
import { SLIDES } from '../../rules/model/slides.ts';
import { STATUSES } from '../../rules/model/status.ts';

/** Stations can add to a limit that the Master has set at its highest. */
const MOST_FIGURE = MOST.figure + 9;
/** For what only adds up, such as rounds of practice, or the cost of a whole volley. */
const MOST_TOTAL = 10_000_000;
/** Wrecks come on top of the limit of things, and a chart keeps what has gone. */
const MOST_LISTED = 50 * MOST.things;

/** One world shares most of its parts with the one before, and a part that has passed is not looked into again. */
function once(schema: z.ZodType): z.ZodType {
  const passed = new WeakSet<object>();
  return z.unknown().superRefine((value, context) => {
    const isPart = typeof value === 'object' && value !== null;
    if (isPart && passed.has(value)) return;
    const issue = schema.safeParse(value).error?.issues[0];
    if (issue) context.addIssue({ code: 'custom', path: issue.path, message: issue.message });
    else if (isPart) passed.add(value);
  });
}

function listOf(item: z.ZodType, most: number = MOST_LISTED): z.ZodType {
  return once(z.array(once(item)).max(most));
}

function all(keys: readonly string[], schema: z.ZodType): Record<string, z.ZodType> {
  return Object.fromEntries(keys.map((key) => [key, schema]));
}

function some(keys: readonly string[], schema: z.ZodType): Record<string, z.ZodType> {
  return all(keys, schema.optional());
}

const figure = z.int().min(0).max(MOST_FIGURE);
const signed = z.int().min(-MOST_FIGURE).max(MOST_FIGURE);
const total = z.int().min(0).max(MOST_TOTAL);
const range = z.int().min(0).max(MOST.mapSide);
const percent = z.int().min(0).max(100);
const skill = z.int().min(-2).max(2);
const cell = z.object(all(['x', 'y'], range));
const velocity = z.object(all(['x', 'y'], z.int().min(-MOST.mapSide).max(MOST.mapSide)));
const seconds = z.int().min(0).max(TURN_SECONDS.most).nullable();
const text = z.union([z.string(), z.object({ en: z.string(), it: z.string() })]);

const PRICES = ['fee', 'repairPrice', 'upgradePrice'];
const power = z.object(all(['shields', 'speed', 'turrets', 'radar'], figure));
const limits = power.extend(all(['hull', 'energy', 'phasers'], figure));

const sides = z.object(all(['fore', 'flank', 'aft'], signed));
const weapon = z.object(all(['cost', 'base', 'perCell', 'perSpeed'], figure));
const tuning = z.object({
  ...all(['torpedo', 'phaser'], weapon),
  ...all(['phaserRange', 'transferRange', 'escortRange'], range),
  ...all(['shieldCost', 'questionsATurn', 'boardableHull', 'repelled', 'breach'], figure),
  aim: z.object({ ...all(['perSkill', 'least', 'most'], figure), side: sides }),
  stop: z.object({ perShield: sides, most: figure }),
  cloak: z.object(all(['factor', 'extra'], figure)),
  station: z.object(all(['plainFeeTurns', 'mostUpgrades'], figure)),
  pod: z.object({ limits, turns: figure, rescue: limits, tank: z.object(all(['lost', 'scuttled'], percent)) }),
  debris: z.object({ chance: percent, hits: range }),
  startingPower: power,
  clockStop: z.object(all(['within', 'most'], figure)),
  ruling: z.object(all(['energy', 'hull'], figure)),
});

const goal: z.ZodType = z.object({
  ...some(['at', 'near'], cell),
  within: range.optional(),
  ...some(['need', 'turns'], figure),
  count: total.optional(),
  power: power.partial().optional(),
  to: z.object({ at: cell.optional() }).nullish(),
  goals: z.lazy(() => z.array(goal)).optional(),
});
const mission = once(z.object({ goal: goal.nullish() }).nullish()).optional();

/** A ship that the Master creates may be sent to any cell, on the map or off it. */
const orders = z.object({ at: cellSchema.optional(), route: z.array(cellSchema).max(MOST.stops).optional() });
const voice = z
  .object({
    knows: z
      .array(z.object({ price: figure }))
      .max(MOST.known)
      .optional(),
  })
  .optional();
const quirk = z.object({
  ...some(['damage', 'energy', 'drain'], figure),
  ...some(['radius', 'speed'], range),
  exit: cell.optional(),
});
const placed = z.object({ id: z.string(), name: text.nullish(), at: cell });
const body = placed.extend({
  ...some(['richness', 'landingDamage', 'reserves', 'berths', 'energy', ...PRICES], figure),
  quirk: quirk.nullish(),
});

const reading = z.object({
  ...some(['value', 'speed', 'speedLimit', 'richness', ...PRICES], figure),
  velocity: velocity.optional(),
  skill: skill.nullish(),
});
const contact = z.object({
  at: cell,
  round: total.nullable(),
  landingDamage: figure.nullable(),
  cloud: range.optional(),
  findings: z.array(z.object({ round: total, reading })),
});

const goods = z.object({ energy: figure });
const pledge = z.object({ promised: goods, left: goods });
const deal = z.object({ ...all(['round', 'due'], total), sides: z.tuple([pledge, pledge]) });
const offer = z.object({ give: goods.extend({ place: z.object({ at: cell }).nullable() }), ask: goods });

/** What pilots and the debrief count or measure in a piece of news. `from` may also name who it came from. */
const news = z.object({
  ...some(['shots', 'hits', 'amount', 'repair', 'seconds'], figure),
  ...some(['damage', 'cost', 'upkeep', 'fee'], total),
  ...some(['at', 'to', 'near'], cell),
  within: range.optional(),
  from: cell.partial().nullish(),
  power: power.optional(),
  reading: reading.optional(),
  ...some(['give', 'get', 'left'], goods),
  contacts: z.array(z.object({ at: cell })).optional(),
  surprises: z.array(z.object({ target: z.object({ at: cell }).optional(), from: cell.optional() })).optional(),
});

const ship = placed.extend({
  ...all(['hull', 'energy', 'podTurns', 'questionsLeft', 'reserve'], figure),
  ...all(['transporterRound', 'distressRound'], total.nullable()),
  number: total,
  skill,
  velocity,
  power,
  limits,
  upgrades: power.extend({ phasers: figure }),
  orders,
  voice,
  mission,
  turnSeconds: seconds,
  seal: z.object({ order: orderSchema, sheet: listOf(z.object({ at: cell })) }).nullable(),
  mooring: z.object({ turns: total }).nullable(),
  uncarried: listOf(z.object({ n: total, news })),
  knowledge: once(
    z.object({
      contacts: listOf(contact),
      sheet: z.object({ round: total }),
      gunfire: z.object({ at: cell, round: total }).nullable(),
    }),
  ),
  notes: listOf(z.object({ at: cell }), MOST.notes),
  hearsay: listOf(z.object({ at: cell, round: total })),
  dice: z.array(z.int32()).length(4),
});

const newThing = body.extend({
  hull: figure.optional(),
  skill: skill.optional(),
  limits: limits.partial().optional(),
  power: power.partial().optional(),
  orders: orders.optional(),
  voice,
  mission,
});
const effect = z.object({
  amount: signed.optional(),
  leaving: figure.optional(),
  turns: figure.optional(),
  at: cell.optional(),
  seconds: seconds.optional(),
  thing: newThing.optional(),
  orders: orders.optional(),
  mission,
});
const scenarioEvent = z.object({
  when: z.object({ ...some(['round', 'rounds', 'from'], total), within: range.optional() }),
  effects: listOf(effect),
});

export const worldSchema = z.object({
  title: text,
  status: z.enum(STATUSES),
  slide: z.enum(SLIDES).optional(),
  round: total,
  map: z.object(all(['width', 'height'], range.min(1))),
  tuning: once(tuning),
  table: z.object({ turnSeconds: seconds, lastRound: total, finishAt: z.int().min(0).nullable() }),
  ships: listOf(ship, MOST.things),
  bodies: listOf(body),
  channels: listOf(z.object({ offer: offer.nullable(), offers: total })),
  deals: listOf(deal),
  twists: listOf(scenarioEvent),
  stirred: total.optional(),
  broadcast: z.object({ sector: range.min(1) }),
  leaders: listOf(z.object({ near: cell, within: range, turnsLeft: figure.nullable(), since: total }), MOST.things),
});

export const entrySchema = z.object({ events: z.array(z.object({ round: total, news })) });

const draftValues = z
  .object({
    ...some(['shields', 'turrets', 'radar'], figure),
    speed: z.number().min(0).optional(),
    move: moveSchema.nullish(),
    action: actionSchema.nullish(),
  })
  // A course that is drafted far off the map sets the speed that it would take.
  .refine(
    ({ speed = 0, move }) => speed <= MOST_FIGURE + (move?.type === 'course' ? Math.hypot(move.to.x, move.to.y) : 0),
    { path: ['speed'] },
  );

const ms = z.number().min(0);

const proposals = z.array(z.object({ edits: proposedEditsSchema })).max(MOST_PROPOSALS);

export const scratchSchema = z.object({
  clock: z.object({
    ...all(['usedMs', 'extraMs', 'heldMs', 'earlyMs', 'roundMs', 'playMs'], ms),
    waits: z.array(z.object({ sheetAtMs: ms, usualMs: ms.nullable() })).max(MOST.things),
  }),
  drafts: z
    .array(z.tuple([z.string(), z.object({ values: draftValues, proposals: proposals.optional() })]))
    .max(MOST.things),
});
