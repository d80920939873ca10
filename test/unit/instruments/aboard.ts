import type { Command } from '../../../src/rules/commands.ts';
import { decide } from '../../../src/rules/decide.ts';
import { BLANK_DRAFT, type Draft } from '../../../src/rules/draft.ts';
import type { Order } from '../../../src/rules/order.ts';
import { newWorld } from '../../../src/rules/setup.ts';
import { situationOf } from '../../../src/rules/situation.ts';
import type { World } from '../../../src/rules/world.ts';
import { NUMBERS } from '../../support/rules/numbers.ts';
import { setupOf } from '../../support/scenario.ts';

function after(world: World, command: Command) {
  const decision = decide(world, command);
  if ('code' in decision) throw new Error(JSON.stringify(decision));
  return decision;
}

const called = (world: World) => after(world, { by: 'master', command: { type: 'callTurn' } }).world;

/** A game with our ship on its first red sheet: a cruiser at K11 with radar 5, unless `ours` says otherwise. */
export function onTurn(ours = {}, { ships = [], things = [], side = 40 } = {}) {
  const setup = setupOf(
    JSON.stringify({
      format: 1,
      title: 'Officers',
      map: { width: side, height: side },
      table: { lastRound: 1000 },
      ships: [{ id: 'ours', at: 'K11', power: { radar: 5 }, ...ours }, ...ships],
      things,
    }),
  );
  return called(after(newWorld(setup, 1, NUMBERS), { by: 'master', command: { type: 'start' } }).world);
}

export const known = (world: World) => situationOf(world, world.ships[0]);

export const drafted = (values: Draft['values'] = {}): Draft => ({ ...BLANK_DRAFT, values });

/** Gives the order, and calls the next turn. */
export function give(world: World, order: Order) {
  const decision = after(world, { by: 'master', command: { type: 'order', turn: world.turn.id, order } });
  return { world: called(decision.world), events: decision.events };
}

export const scanned = (world: World, ...topics) =>
  topics.reduce(
    (before, topic) =>
      after(before, { by: 'ship', ship: 'ours', command: { type: 'scan', contact: '1', topic } }).world,
    world,
  );
