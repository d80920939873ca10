import type { Role } from './crew.ts';
import { arrivalOf } from './legality.ts';
import type { Action, Drive, Move, Order } from './order.ts';
import type { Power } from './power.ts';
import type { Refusal } from './refusals.ts';
import type { Situation } from './situation.ts';
import { distance, type Facing } from './space.ts';
import type { Figures } from './world.ts';

export const PARTS = ['move', 'drive', 'facing', 'shields', 'speed', 'turrets', 'radar', 'cloak', 'action'] as const;
export type Part = (typeof PARTS)[number];

type Values = Power &
  Readonly<{ move: Move | null; drive: Drive; facing: Facing | null; cloak: boolean; action: Action | null }>;

/** The Master may work any ship's draft, with a commander's rights. */
export type Author = Role | 'master';

/** C2: the order that a crew builds together. A part that nobody has set follows the ship. */
export type Draft = Readonly<{
  values: Partial<Values>;
  changedBy: Readonly<Partial<Record<Part, Author>>>;
  locked: readonly Part[];
  /** The officers who are content with it. The commander's word gives it when time runs out (T4). */
  ready: readonly Author[];
}>;

export type PartEdit = { [P in Part]: Readonly<{ type: 'set'; part: P; value: Values[P] }> }[Part];
export type DraftEdit =
  PartEdit | Readonly<{ type: 'lock'; part: Part; locked: boolean }> | Readonly<{ type: 'ready'; ready: boolean }>;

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

/** C3: the actions that a further officer may set or clear. */
const SPECIALISTS: Readonly<Partial<Record<Action['type'], Role>>> = {
  fire: 'tactical',
  board: 'explorer',
  beam: 'explorer',
};

function inCommand(authors: readonly Author[]): Author | undefined {
  return authors.find((author) => author === 'commander' || author === 'master');
}

/** In whose name a device may change a part, or why it may not. `action` is the one to be set or cleared. */
export function authorOf(draft: Draft, part: Part, held: readonly Author[], action?: Action['type']): Author | Refusal {
  const commander = inCommand(held);
  if (draft.locked.includes(part)) return commander ?? { code: 'partLocked', part };
  const specialist = part === 'action' && action ? SPECIALISTS[action] : undefined;
  const owner = [...(specialist ? [specialist] : []), ...OWNERS[part]].find((role) => held.includes(role));
  return owner ?? commander ?? { code: 'notYourPart', part };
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
  const action = edit.part === 'action' ? (edit.value ?? draft.values.action)?.type : undefined;
  const author = authorOf(draft, edit.part, held, action);
  if (typeof author !== 'string') return author;
  const changed: Draft = {
    ...draft,
    values: { ...draft.values, [edit.part]: edit.value },
    changedBy: { ...draft.changedBy, [edit.part]: author },
    // The commander alone gives the order, so another hand's change takes back the commander's word.
    ready: inCommand(held) ? draft.ready : draft.ready.filter((officer) => !inCommand([officer])),
  };
  return edit.part === 'move' || edit.part === 'drive' ? withSpeedNeeded(changed, situation, author) : changed;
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
      return { ...draft, ready: toggled(draft.ready, held, edit.ready) };
  }
}

/** T4: the order to give when time runs out, if the commander has marked it ready. */
export function readyOrder(draft: Draft, ship: Figures): Order | null {
  return inCommand(draft.ready) ? draftOrder(draft, ship) : null;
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
