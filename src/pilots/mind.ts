import type { QuirkType, Reading, Topic } from '../rules/model/contacts.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import type { Order } from '../rules/orders/order.ts';
import { openObjectives } from '../views/objectives.ts';
import type { ContactView, CrewView, ObjectiveView } from '../views/types.ts';
import type { Doctrine } from './doctrine.ts';
import { type Log, type Memory, recall } from './memory.ts';

/**
 * `temper` settles what a doctrine leaves open: how fast to cruise, where to look first, which way to a goal. A `paced`
 * crew keeps to its cruising speed on a plotted route too, unless there is a prize to fight for or a leader to stop.
 */
export type Character = Readonly<{ doctrine: Doctrine; temper: number; paced?: boolean; style?: Style }>;

/** A way to play that gives its own orders in place of a crew's, and talks to nobody. */
export type Style = Readonly<{ doctrine: Doctrine; order: (mind: Mind) => Order }>;

/** All that a pilot has to go on. `open` is every objective that is still to do, due or not. */
export type Mind = Character &
  Readonly<{ view: CrewView; memory: Memory; chart: readonly ContactView[]; open: readonly ObjectiveView[] }>;

export function mindOf(view: CrewView, log: Log, character: Character): Mind {
  const chart = [...view.sheet.contacts, ...view.offRadar];
  return {
    view,
    chart,
    open: openObjectives(view.mission?.goal),
    memory: recall(log, view.ship.power.radar),
    ...character,
  };
}

function stir(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ part, 0x9e3779b1) + 0x7f4a7c15;
  const folded = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return folded ^ (folded >>> 13);
}

/** From 0 up to 1, and always the same for one temper, ship and question. */
export function whim({ temper, view }: Mind, question: number): number {
  return (stir(stir(stir(0, temper), view.ship.number), question) >>> 0) / 2 ** 32;
}

export function inSight({ view }: Mind, contact: ContactView): boolean {
  return view.sheet.contacts.includes(contact);
}

export function contactNumbered({ chart }: Mind, id: string | null | undefined): ContactView | undefined {
  return chart.find((contact) => contact.id === id);
}

export function findingOn(
  contact: ContactView,
  topic: Topic,
): Readonly<{ round: number; reading: Reading }> | undefined {
  return contact.findings.find((finding) => finding.topic === topic);
}

export function quirkOf(contact: ContactView): QuirkType | undefined {
  const reading = findingOn(contact, 'nature')?.reading;
  return reading && 'nature' in reading ? reading.quirk : undefined;
}

export function least<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

export function nearest<T extends Readonly<{ at: Cell }>>(items: readonly T[], to: Cell): T | undefined {
  return least(items, ({ at }) => distance(at, to));
}

/** Whether the radar has since been over the contact's cell, and not found it. */
export function isMissing(mind: Mind, contact: ContactView): boolean {
  if (inSight(mind, contact)) return false;
  const seen = Math.max(contact.round ?? 0, mind.memory.located.get(contact.id) ?? 0);
  // What does not move may only be hidden by a nebula, so that takes a close look.
  const moves = contact.kind === 'ship' || contact.kind === 'pod';
  return mind.memory.sweeps.some(
    ({ at, radar, round }) => round > seen && radar > 0 && distance(at, contact.at) <= (moves ? radar / 2 : 0),
  );
}

/** Ships on the radar that are not on our side. */
export function strangers({ view }: Mind): ContactView[] {
  return view.sheet.contacts.filter(({ id, kind }) => kind === 'ship' && !view.fleet?.friends.includes(id));
}

export function underAttack({ view, memory }: Mind): boolean {
  return memory.attacked !== null && memory.attacked.round >= view.round - 2;
}
