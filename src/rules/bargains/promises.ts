import {
  type Deal,
  type DealSide,
  type Goods,
  MOST_WITH_ONE_SHIP,
  type Pledge,
  type Terms,
} from '../model/bargains.ts';
import type { Who } from '../model/contacts.ts';
import type { Happening } from '../model/happenings.ts';
import type { World } from '../model/world.ts';
import { sameItem } from '../ship/cargo.ts';
import { replaced, shipById, type Step, tell, tellMaster, trueName } from '../step.ts';
import { goodsKnownTo } from './names.ts';
import { hasGoods } from './terms.ts';

/** A place passes as the deal is struck, so a side that gives nothing else has kept its word at once. */
export function pledgeOf(promised: Terms): Pledge {
  const { energy, item } = promised;
  return { promised, left: { energy, item }, state: hasGoods(promised) ? 'owed' : 'kept' };
}

export function isOpen({ sides }: Deal): boolean {
  return sides.some(({ state }) => state === 'owed');
}

export function dealsBetween({ deals }: Pick<World, 'deals'>, a: string, b: string): Deal[] {
  return deals.filter(({ sides }) => sides.every(({ ship }) => ship === a || ship === b));
}

/** The logs keep every deal. The world keeps the open ones, and the latest of the rest. */
export function addDeal({ world }: Step, deal: Deal): void {
  const [{ ship: a }, { ship: b }] = deal.sides;
  const closed = dealsBetween(world, a, b).filter((old) => !isOpen(old));
  const forgotten = closed.slice(0, -MOST_WITH_ONE_SHIP.closedDeals);
  world.deals = [...world.deals.filter((old) => !forgotten.includes(old)), deal];
}

function otherSide({ sides: [first, second] }: Deal, side: DealSide): DealSide {
  return side.ship === first.ship ? second : first;
}

function withSides(deal: Deal, change: (side: DealSide) => DealSide): Deal {
  return { ...deal, sides: [change(deal.sides[0]), change(deal.sides[1])] };
}

/** A party to a deal for the Master's eyes. One of the Master's ships may be gone, and is named as the other knew it. */
export function partyTo(world: Pick<World, 'ships'>, deal: Deal, side: DealSide): Who {
  const ship = shipById(world, side.ship);
  return ship ? trueName(ship) : { ...otherSide(deal, side).peer, id: side.ship };
}

/** Records how a promise now stands, and tells both sides. */
function update(step: Step, deal: Deal, debtor: DealSide, standing: Pick<Pledge, 'state' | 'left'>): Deal {
  const { world } = step;
  const updated = withSides(deal, (side) => (side.ship === debtor.ship ? { ...side, ...standing } : side));
  world.deals = replaced(world.deals, updated);
  const present = [debtor, otherSide(deal, debtor)].flatMap((side) => {
    const ship = shipById(world, side.ship);
    return ship
      ? [
          {
            ship,
            side,
            news: {
              type: 'promise',
              ours: side === debtor,
              state: standing.state,
              left: goodsKnownTo(ship, standing.left),
            } as const,
          },
        ]
      : [];
  });
  for (const { ship, side, news } of present) tell(step, ship, { ...news, deal: side.id, peer: side.peer });
  for (const { ship, side, news } of present.slice(0, 1)) {
    tellMaster(step, ship, { ...news, deal: deal.id, peer: partyTo(world, deal, otherSide(deal, side)) });
  }
  return updated;
}

/** Whatever changes hands goes to the oldest promise that it fits. The other side learns who gave it, even unseen. */
function credit(step: Step, giver: string, taker: string, given: Goods): void {
  let { energy, item } = given;
  for (const deal of dealsBetween(step.world, giver, taker)) {
    const side = deal.sides.find(({ ship, state }) => ship === giver && state === 'owed');
    if (!side) continue;
    const paid = Math.min(energy, side.left.energy);
    const delivered = item !== null && side.left.item !== null && sameItem(item, side.left.item);
    if (paid === 0 && !delivered) continue;
    energy -= paid;
    if (delivered) item = null;
    const left = { energy: side.left.energy - paid, item: delivered ? null : side.left.item };
    update(step, deal, side, { left, state: hasGoods(left) ? 'owed' : 'kept' });
  }
}

/** Only the round breaks a promise. If it ended with a ship's loss, the other side would learn of that loss. */
function breakOverdue(step: Step, round: number): void {
  for (let deal of step.world.deals.filter(({ due }) => due < round)) {
    for (const side of deal.sides) {
      if (side.state === 'owed') deal = update(step, deal, side, { left: side.left, state: 'broken' });
    }
  }
}

/** T10: a promise is kept by the ship's own `give` and `deliver`, or broken when its time runs out. */
export function followPromises(step: Step, happening: Happening): void {
  if (step.world.deals.length === 0) return;
  if (happening.type === 'round') breakOverdue(step, happening.round);
  if (happening.type === 'gave')
    credit(step, happening.ship, happening.target, { energy: happening.amount, item: null });
  if (happening.type === 'delivered')
    credit(step, happening.ship, happening.target, { energy: 0, item: happening.item });
}

/** A deal is talk, and outlasts an undo. What has been handed over since goes back, and so is owed again. */
export function dealsAfterUndo(now: World, past: World): Deal[] {
  return now.deals.map(
    (deal) =>
      past.deals.find(({ id }) => id === deal.id) ??
      withSides(deal, (side) => ({ ...side, ...pledgeOf(side.promised) })),
  );
}
