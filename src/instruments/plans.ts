import { AMOUNTS } from '../rules/orders/action-rules.ts';
import type { Contact } from '../rules/model/contacts.ts';
import { type Draft, draftOrder, type PartEdit } from '../rules/orders/draft.ts';
import { TARGETS } from '../rules/orders/legality.ts';
import {
  type Action,
  type ActionOf,
  type AimedType,
  AMOUNT_ACTIONS,
  CONTACT_ACTIONS,
  ITEM_ACTIONS,
  MANOEUVRES,
  type Move,
  type Order,
  type Weapon,
  WEAPONS,
} from '../rules/orders/order.ts';
import { withEdits, withoutAction } from '../rules/orders/proposals.ts';
import { type Quote, quoteOrder } from '../rules/orders/quote.ts';
import type { Situation } from '../rules/orders/situation.ts';
import { type Cell, cellsWithin, distance, sameCell } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import { type Obligations, usualGift } from './gifts.ts';

/** Edits that an officer might make to the draft, with the order that they would give and its price. */
export type Plan = Readonly<{ edits: readonly PartEdit[]; order: Order; quote: Quote }>;

/** Something to do about a contact. */
export type Option = Plan &
  Readonly<{ deed: (typeof MANOEUVRES)[number] | Weapon | CloseType; contact: Contact; item?: string }>;

type CloseType = Exclude<AimedType, 'fire'>;

export const AT_WARP: PartEdit = { type: 'set', part: 'drive', value: 'warp' };

export function setMove(value: Move | null): PartEdit {
  return { type: 'set', part: 'move', value };
}

export function setAction(value: Action | null): PartEdit {
  return { type: 'set', part: 'action', value };
}

/** A course for the ship's own cell is no move at all. */
export function setCourse({ ship }: Situation, to: Cell): PartEdit {
  return setMove(sameCell(ship.at, to) ? null : { type: 'course', to });
}

export function planOf(situation: Situation, draft: Draft, edits: readonly PartEdit[]): Plan {
  const order = draftOrder(withEdits(draft, edits, ['master'], situation), situation.ship);
  return { edits, order, quote: quoteOrder(situation, order) };
}

/** The cells to which a course would be legal and paid for, with the rest of the power as drafted. */
export function reachableCells(situation: Situation, draft: Draft): Cell[] {
  const { map, ship } = situation;
  const verdicts = new Map<number, boolean>();
  return cellsWithin(map, ship.at, ship.limits.speed).filter((cell) => {
    const cells = distance(ship.at, cell);
    const legal =
      verdicts.get(cells) ?? !planOf(situation, withoutAction(draft), [setCourse(situation, cell)]).quote.refusal;
    verdicts.set(cells, legal);
    return legal;
  });
}

/** The first way that is legal, or else the last, with its refusal. */
function firstLegal(situation: Situation, draft: Draft, first: PartEdit[], others: readonly PartEdit[][]): Plan {
  return others.reduce(
    (plan, edits) => (plan.quote.refusal ? planOf(situation, draft, edits) : plan),
    planOf(situation, draft, first),
  );
}

export function moveOptions(situation: Situation, draft: Draft, contact: Contact): Option[] {
  return MANOEUVRES.filter((deed) => TARGETS[deed].includes(contact.kind)).map((deed) => {
    const move = setMove({ type: deed, contact: contact.id });
    return { deed, contact, ...firstLegal(situation, withoutAction(draft), [move], [[AT_WARP, move]]) };
  });
}

/** As many shots as are armed and can be paid for. */
export function fireOption(situation: Situation, draft: Draft, contact: Contact, weapon: Weapon): Option {
  const { order, quote } = planOf(situation, withoutAction(draft), []);
  const armed = weapon === 'torpedo' ? order.power.turrets : situation.ship.limits.phasers;
  const paid = Math.floor((situation.ship.energy - quote.upkeep) / situation.tuning[weapon].cost);
  const count = Math.max(1, Math.min(armed, paid));
  const fire = setAction({ type: 'fire', contact: contact.id, weapon, count });
  return { deed: weapon, contact, ...planOf(situation, draft, [fire]) };
}

/** Gives back the actions, and compiles only if every type of action is among them. */
function everyType<A extends ActionOf<CloseType>>(
  actions: readonly A[] & (CloseType extends A['type'] ? unknown : { notOffered: Exclude<CloseType, A['type']> }),
): readonly ActionOf<CloseType>[] {
  return actions;
}

type Aboard = InLanguage<Situation> & Obligations;

/** Each action that could be done to a contact, but for firing. */
function closeActions(situation: Aboard, { id: contact, kind }: Contact): ActionOf<CloseType>[] {
  const items = [...new Set(situation.ship.cargo)];
  return everyType([
    ...CONTACT_ACTIONS.map((type) => ({ type, contact })),
    ...AMOUNT_ACTIONS.map((type) => ({ type, contact, amount: usualGift(situation, contact) })),
    ...ITEM_ACTIONS.flatMap((type) => items.map((item) => ({ type, contact, item }))),
  ]).filter(({ type }) => TARGETS[type].includes(kind));
}

/** An amount is cut to what is left after the upkeep, so that a part can be given now and the rest later. */
function withinMeans(situation: Situation, draft: Draft, moves: readonly PartEdit[], action: Action): Action {
  if (!('amount' in action)) return action;
  const { upkeep } = planOf(situation, withoutAction(draft), moves).quote;
  return { ...action, amount: Math.max(1, Math.min(action.amount, AMOUNTS[action.type].most(situation, upkeep))) };
}

/** An action that needs the ship closer brings the manoeuvre with it. */
export function actionOptions(situation: Aboard, draft: Draft, contact: Contact): Option[] {
  if (situation.ship.kind === 'pod') return [];
  const approach = setMove({ type: contact.kind === 'planet' ? 'orbit' : 'dock', contact: contact.id });
  const close = closeActions(situation, contact).map((action): Option => {
    const edits = (moves: PartEdit[]): PartEdit[] => [
      ...moves,
      setAction(withinMeans(situation, draft, moves, action)),
    ];
    const plan = firstLegal(situation, draft, edits([]), [edits([approach])]);
    return { deed: action.type, contact, ...('item' in action && { item: action.item }), ...plan };
  });
  const weapons = TARGETS.fire.includes(contact.kind) ? WEAPONS : [];
  return [...weapons.map((weapon) => fireOption(situation, draft, contact, weapon)), ...close];
}
