import { BLANK_DRAFT, type Draft } from '../../../src/rules/orders/draft.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { situationOf } from '../../../src/rules/orders/situation.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { type Case, Game, play } from '../../support/rules/game.ts';

/** A game with our ship on its first red sheet: a cruiser at K11 with radar 5, unless `ours` says otherwise. */
export function onTurn(ours = {}, more: Case = {}) {
  const ships = { ours: { at: 'K11', power: { radar: 5 }, ...ours } };
  return play({ map: { width: 40, height: 40 }, table: { lastRound: 1000 }, ships }, more).world;
}

export const known = (world: World) => situationOf(world, world.ships[0]);

export const drafted = (values: Draft['values'] = {}): Draft => ({ ...BLANK_DRAFT, values });

/** Gives the order, and calls the next turn. */
export function give(world: World, order: Order) {
  const game = new Game(world);
  game.master({ type: 'order', turn: world.turn.id, order });
  return game;
}

/** After these questions about the first contact. */
export function scanned(world: World, ...topics) {
  const game = new Game(world);
  for (const topic of topics) game.give({ by: 'ship', ship: 'ours', command: { type: 'scan', contact: '1', topic } });
  return game.world;
}
