import { BLANK_DRAFT, type Draft, type DraftEdit, type PartEdit } from '../../../rules/orders/draft.ts';
import type { Action, Order } from '../../../rules/orders/order.ts';
import { type System, SYSTEMS } from '../../../rules/model/power.ts';
import { type Cell, cellsWithin, distance, sameCell } from '../../../rules/model/space.ts';
import { AT_WARP, fireOption, planOf, setAction, setCourse, setMove } from '../../../instruments/plans.ts';
import type { ContactView, CrewView, ObjectiveView } from '../../../views/types.ts';

/** The one thing to do next. `edits` is what doing it makes of the draft. */
export type Advice = Readonly<
  { edits: readonly DraftEdit[] } & (
    | { type: 'raise' | 'lower'; system: System; value: number }
    | { type: 'course'; to: Cell }
    | { type: 'orbit' | 'dock' | 'torpedo' | 'scan'; contact: ContactView }
    /** The coach does these itself, at the press of its own button. */
    | { type: 'afresh' | 'powerDown' | 'abandon' }
    | { type: 'buy' }
    /** `asksFirst` when the order loses the ship. */
    | { type: 'give'; asksFirst?: true }
    | { type: 'wait' }
  )
>;

type Step = Advice & Readonly<{ edits: readonly PartEdit[] }>;

const LONGEST_HOP = 4;
const VOLLEY = 4;
/** A ship with less cannot both see and move. */
const LEAST_HULL = 2;

const ACTIONS: Readonly<Partial<Record<ObjectiveView['type'], Action['type']>>> = { destroy: 'fire', dock: 'buy' };

/** How far the ship can see and then fly, on the hull that it has left. */
function hop({ ship }: CrewView): number {
  return Math.min(LONGEST_HOP, Math.floor(ship.hull / 2));
}

function setPower(part: System, value: number): PartEdit {
  return { type: 'set', part, value };
}

function atLeast(order: Order, system: System, value: number): Step[] {
  return order.power[system] < value ? [{ type: 'raise', system, value, edits: [setPower(system, value)] }] : [];
}

function disarm(order: Order): Step[] {
  return order.power.turrets > 0
    ? [{ type: 'lower', system: 'turrets', value: 0, edits: [setPower('turrets', 0)] }]
    : [];
}

function repairs({ ship }: CrewView, order: Order): Step[] {
  const repair = ship.limits.hull - ship.hull;
  return repair > 0 && !order.action ? [{ type: 'buy', edits: [setAction({ type: 'buy', repair })] }] : [];
}

function makeFor(view: CrewView, order: Order, goal: Cell, stopShort: number): Step[] {
  const cells = Math.min(hop(view), distance(view.ship.at, goal) - stopShort);
  const [to] = cellsWithin(view.map, view.ship.at, Math.max(0, cells)).toSorted(
    (a, b) => distance(a, goal) - distance(b, goal),
  );
  const drafted = order.move?.type === 'course' ? order.move.to : view.ship.at;
  if (!to || sameCell(to, drafted) || sameCell(drafted, goal)) return [];
  return [{ type: 'course', to, edits: [setCourse(view, to)] }];
}

function dealWith(view: CrewView, draft: Draft, type: ObjectiveView['type'], contact: ContactView): Step[] {
  const { order } = planOf(view, draft, []);
  const { ship } = view;
  if (type === 'scan') return view.questionsLeft > 0 ? [{ type, contact, edits: [] }] : [];
  if (type === 'orbit' || type === 'dock') {
    const drafted = order.move?.type === type && order.move.contact === contact.id;
    const moor: Step[] = drafted ? [] : [{ type, contact, edits: [setMove({ type, contact: contact.id })] }];
    return [...disarm(order), ...moor, ...(contact.kind === 'station' ? repairs(view, order) : [])];
  }
  if (order.action?.type === 'fire' && order.action.contact === contact.id) return [];
  const spare = Math.max(1, ship.hull - order.power.shields - order.power.radar);
  const arm = atLeast(order, 'turrets', Math.min(VOLLEY, ship.limits.turrets, spare));
  return [...arm, { type: 'torpedo', contact, edits: fireOption(view, draft, contact, 'torpedo').edits }];
}

/** What the draft still lacks for this turn's part of the lesson. */
function stepsFor(view: CrewView, draft: Draft, objective: ObjectiveView): Step[] {
  const { order } = planOf(view, draft, []);
  if (objective.type === 'power')
    return SYSTEMS.flatMap((system) => atLeast(order, system, objective.power[system] ?? 0));
  if (objective.type === 'reach') return makeFor(view, order, objective.at, 0);
  const isTarget = ({ id }: ContactView): boolean => 'target' in objective && id === objective.target?.id;
  const inSight = view.sheet.contacts.find(isTarget);
  if (inSight && distance(view.ship.at, inSight.at) <= hop(view)) return dealWith(view, draft, objective.type, inSight);
  const at = (inSight ?? view.offRadar.find(isTarget))?.at ?? objective.near ?? view.ship.at;
  return [...disarm(order), ...atLeast(order, 'radar', hop(view)), ...makeFor(view, order, at, 1)];
}

function blank(radar: number): PartEdit[] {
  const power = SYSTEMS.map((system) => setPower(system, system === 'radar' ? radar : 0));
  return [AT_WARP, { type: 'set', part: 'cloak', value: false }, setMove(null), setAction(null), ...power];
}

function unlocking({ locked }: Draft): DraftEdit[] {
  return locked.map((part) => ({ type: 'lock', part, locked: false }));
}

/** Wipes the draft, and leaves the radar on. */
export function afresh(view: CrewView, draft: Draft): DraftEdit[] {
  return [...unlocking(draft), ...blank(hop(view))];
}

/** What `afresh` makes of any draft. */
export function freshDraft(view: CrewView): Draft {
  return { ...BLANK_DRAFT, values: Object.fromEntries(blank(hop(view)).map(({ part, value }) => [part, value])) };
}

/** Whether the steps would make a legal order of the draft, with nothing in it that works against the lesson. */
function leadsSomewhere(view: CrewView, draft: Draft, objective: ObjectiveView): boolean {
  const edits = stepsFor(view, draft, objective).flatMap((step) => step.edits);
  const { order, quote } = planOf(view, draft, edits);
  const strayAction = order.action !== undefined && order.action.type !== ACTIONS[objective.type];
  return !quote.refusal && !quote.putOut && !order.cloak && !strayAction && order.move?.type !== 'land';
}

/** It works from wherever the ship has got to, so no mistake leaves a newcomer without a next step. */
export function adviceFor(view: CrewView, draft: Draft, objective: ObjectiveView): Advice {
  const { order, quote } = planOf(view, draft, []);
  const idle = [...unlocking(draft), ...blank(0)];
  if (view.ship.kind === 'pod') return quote.refusal ? { type: 'afresh', edits: idle } : { type: 'wait', edits: [] };
  if (view.ship.hull < LEAST_HULL) {
    if (order.action?.type === 'abandon' && !quote.refusal) return { type: 'give', asksFirst: true, edits: [] };
    return { type: 'abandon', edits: [...idle, setAction({ type: 'abandon' })] };
  }
  if (leadsSomewhere(view, draft, objective)) return stepsFor(view, draft, objective)[0] ?? { type: 'give', edits: [] };
  if (leadsSomewhere(view, freshDraft(view), objective)) return { type: 'afresh', edits: afresh(view, draft) };
  return quote.cost === 0 && !quote.refusal && !order.action
    ? { type: 'wait', edits: [] }
    : { type: 'powerDown', edits: idle };
}
