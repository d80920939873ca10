import { specialistOf } from './action-rules.ts';
import type { Author, Post, Role } from '../model/crew.ts';
import type { Lapse } from './lapse.ts';
import { arrivalOf } from './legality.ts';
import { type Action, type Drive, type Move, type Order, type Part, PARTS } from './order.ts';
import { type Power, SYSTEMS } from '../model/power.ts';
import { quoteOrder } from './quote.ts';
import type { Refusal } from '../model/refusals.ts';
import { onChart, type Situation } from './situation.ts';
import { distance, type Facing } from '../model/space.ts';
import type { Figures } from '../model/world.ts';

type Values = Power &
  Readonly<{ move: Move | null; drive: Drive; facing: Facing | null; cloak: boolean; action: Action | null }>;

/** C2: the order that a crew builds together. A part that nobody has set follows the ship. */
export type Draft = Readonly<{
  values: Partial<Values>;
  changedBy: Readonly<Partial<Record<Part, Author>>>;
  locked: readonly Part[];
  /** The officers who are content with it. */
  ready: readonly Author[];
  /** Those whose word has been taken back in this turn, and not given again. */
  lapsed?: Readonly<Partial<Record<Author, Lapse>>>;
  /** C4: this turn's, oldest first, and how many have been numbered. */
  proposals?: readonly Proposal[];
  proposed?: number;
}>;

/** C4: edits that are made together, once each has the word of an officer who may make it. */
export type Proposal = Readonly<{
  id: number;
  by: Post;
  edits: readonly PartEdit[];
  agreed: readonly Author[];
  /** A declined proposal stays until its author has seen that. */
  declinedBy?: Author;
}>;

export type PartEdit = { [P in Part]: Readonly<{ type: 'set'; part: P; value: Values[P] }> }[Part];
export type DraftEdit =
  | PartEdit
  | Readonly<{ type: 'lock'; part: Part; locked: boolean }>
  /** `meaning` is that of the draft as the officer saw it. */
  | Readonly<{ type: 'ready'; ready: boolean; meaning?: string }>;

/** C4. Its own author's "no" withdraws a proposal. */
export type ProposalEdit = Readonly<
  { type: 'propose'; edits: readonly PartEdit[] } | { type: 'answer'; proposal: number; agree: boolean }
>;

/** `seen` is how many lines of the crew's log the device had when the edit was made. */
export type SentEdit = (DraftEdit | ProposalEdit) & Readonly<{ seen?: number }>;

export const BLANK_DRAFT: Draft = { values: {}, changedBy: {}, locked: [], ready: [] };

const OWNERS: Readonly<Record<Part, readonly Role[]>> = {
  move: ['navigator'],
  drive: ['navigator', 'engineer'],
  facing: ['navigator'],
  shields: ['engineer'],
  speed: ['navigator', 'engineer'],
  turrets: ['engineer'],
  radar: ['navigator', 'engineer'],
  cloak: ['engineer'],
  action: ['engineer'],
};

function isSystem(part: Part): part is keyof Power {
  return SYSTEMS.some((system) => system === part);
}

function inCommand(authors: readonly Author[]): Author | undefined {
  return authors.find((author) => author === 'commander' || author === 'master');
}

/** In whose name a device may change a part, or why it may not. `action` is the one to be set or cleared. */
export function authorOf(draft: Draft, part: Part, held: readonly Author[], action?: Action['type']): Author | Refusal {
  const commander = inCommand(held);
  if (draft.locked.includes(part)) return commander ?? { code: 'partLocked', part };
  const specialist = part === 'action' && action ? specialistOf(action) : null;
  const owner = [...(specialist ? [specialist] : []), ...OWNERS[part]].find((role) => held.includes(role));
  return owner ?? commander ?? { code: 'notYourPart', part };
}

export function authorOfEdit(draft: Draft, edit: PartEdit, held: readonly Author[]): Author | Refusal {
  const action = edit.part === 'action' ? (edit.value ?? draft.values.action)?.type : undefined;
  return authorOf(draft, edit.part, held, action);
}

export function draftOrder(draft: Draft, ship: Figures): Order {
  const { move, facing, action, drive = ship.drive, cloak = ship.cloaked } = draft.values;
  const { shields = ship.power.shields, turrets = ship.power.turrets, radar = ship.power.radar } = draft.values;
  // Warp speed with no course buys nothing, whereas impulse keeps weaving.
  const { speed = drive === 'impulse' && ship.drive === 'impulse' ? ship.power.speed : 0 } = draft.values;
  return {
    power: { shields, speed, turrets, radar },
    drive,
    cloak,
    ...(facing && drive === 'impulse' && { facing }),
    ...(move && { move }),
    ...(action && { action }),
  };
}

/** The parts in which an order differs from what is in force. */
export function changedParts(order: Order, ship: Figures): Part[] {
  const changed: Readonly<Record<Exclude<Part, keyof Power>, unknown>> = {
    move: order.move,
    drive: (order.drive ?? 'warp') !== ship.drive,
    facing: order.facing,
    cloak: (order.cloak ?? false) !== ship.cloaked,
    action: order.action,
  };
  return PARTS.filter((part) => (isSystem(part) ? order.power[part] !== ship.power[part] : changed[part]));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

export function isSameOrder(a: Order, b: Order): boolean {
  const [first, second] = [a, b].map((order) =>
    JSON.stringify({ drive: 'warp', cloak: false, ...order }, withSortedKeys),
  );
  return first === second;
}

/** The drafted order and what it would do, as a text that is the same on every device until either changes. */
export function meaningOf(draft: Draft, situation: Situation): string {
  const order = draftOrder(draft, situation.ship);
  const { refusal, arrival, doable, cost, fatal, putOut } = quoteOrder(situation, order);
  const target = order.action && 'contact' in order.action ? onChart(situation, order.action.contact)?.at : null;
  const outcome = { refusal: refusal?.code, from: situation.ship.at, arrival, target, doable, cost, fatal, putOut };
  return JSON.stringify({ order, outcome }, withSortedKeys);
}

/** Takes back the word of these officers, and keeps the reason for them to read. */
export function withLapse(draft: Draft, officers: readonly Author[], lapse: Lapse): Draft {
  if (officers.length === 0) return draft;
  return {
    ...draft,
    ready: toggled(draft.ready, officers, false),
    lapsed: { ...draft.lapsed, ...Object.fromEntries(officers.map((officer) => [officer, lapse])) },
  };
}

/** C2: being ready does not outlast a change in what the order would do. */
export function draftAfterNews(draft: Draft, before: Situation, after: Situation): Draft {
  if (meaningOf(draft, before) === meaningOf(draft, after)) return draft;
  const { refusal } = quoteOrder(after, draftOrder(draft, after.ship));
  return withLapse(draft, draft.ready, refusal ? { why: 'illegal', refusal } : { why: 'overtaken' });
}

/** Only those who made a change have seen it. */
function readinessAfter(
  before: Draft,
  after: Draft,
  edited: Lapse,
  held: readonly Author[],
  situation: Situation,
): Draft {
  if (before.ready.length === 0 || meaningOf(before, situation) === meaningOf(after, situation)) return after;
  return withLapse(after, toggled(before.ready, held, false), edited);
}

function withSpeedNeeded(draft: Draft, situation: Situation, author: Author): Draft {
  if (draft.locked.includes('speed')) return draft;
  const order = draftOrder(draft, situation.ship);
  const cells = distance(situation.ship.at, arrivalOf(situation, order.move, 0).at);
  const weaves = order.drive === 'impulse' && (order.move?.type ?? 'course') === 'course';
  const speed = weaves ? Math.max(cells, order.power.speed) : cells;
  if (speed === order.power.speed) return draft;
  return { ...draft, values: { ...draft.values, speed }, changedBy: { ...draft.changedBy, speed: author } };
}

function setPart(draft: Draft, edit: PartEdit, held: readonly Author[], situation: Situation): Draft | Refusal {
  const author = authorOfEdit(draft, edit, held);
  if (typeof author !== 'string') return author;
  const changed: Draft = {
    ...draft,
    values: { ...draft.values, [edit.part]: edit.value },
    changedBy: { ...draft.changedBy, [edit.part]: author },
  };
  const after = edit.part === 'move' || edit.part === 'drive' ? withSpeedNeeded(changed, situation, author) : changed;
  return readinessAfter(draft, after, { why: 'edited', by: author, part: edit.part }, held, situation);
}

function setReady(
  draft: Draft,
  { ready, meaning }: Extract<DraftEdit, { type: 'ready' }>,
  held: readonly Author[],
  situation: Situation,
): Draft {
  if (ready && meaning !== undefined && meaning !== meaningOf(draft, situation)) {
    return withLapse(draft, held, { why: 'crossed' });
  }
  const lapsed = Object.entries(draft.lapsed ?? {}).filter(([officer]) => !held.some((role) => role === officer));
  return { ...draft, ready: toggled(draft.ready, held, ready), lapsed: Object.fromEntries(lapsed) };
}

function toggled<T>(list: readonly T[], items: readonly T[], on: boolean): T[] {
  return [...list.filter((item) => !items.includes(item)), ...(on ? items : [])];
}

export function editDraft(
  draft: Draft,
  edit: DraftEdit,
  held: readonly Author[],
  situation: Situation,
): Draft | Refusal {
  switch (edit.type) {
    case 'set':
      return setPart(draft, edit, held, situation);
    case 'lock':
      if (!inCommand(held)) return { code: 'commanderOnly' };
      return { ...draft, locked: toggled(draft.locked, [edit.part], edit.locked) };
    case 'ready':
      return setReady(draft, edit, held, situation);
  }
}

/** T4: the parts that have been drafted, and are not in force. */
export function unusedParts(draft: Draft, ship: Figures): Part[] {
  return changedParts(draftOrder(draft, ship), ship).filter((part) => part in draft.values);
}

const LASTING: readonly Part[] = ['drive', 'shields', 'turrets', 'radar', 'cloak'];

/** C2: the move and action clear after each turn. Power that was drafted but never given is kept. */
export function draftAfterTurn(draft: Draft, orderGiven: boolean): Draft {
  const locked = draft.locked.filter((part) => LASTING.includes(part));
  if (orderGiven) return { ...BLANK_DRAFT, locked };
  const { move: _move, facing: _facing, speed: _speed, action: _action, ...values } = draft.values;
  const changedBy = Object.fromEntries(Object.entries(draft.changedBy).filter(([part]) => part in values));
  return { values, changedBy, locked, ready: [] };
}
