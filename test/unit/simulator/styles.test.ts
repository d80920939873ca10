import { expect, test } from 'vitest';
import { playThrough } from '../../../src/simulator/game.ts';
import { STYLES } from '../../../src/simulator/styles/styles.ts';
import { sector } from '../../support/rules/flight.ts';
import { setupOf } from '../../support/scenario.ts';

/** The orders that a style gives on its way across the map, past an idle crew and a guard who fires on it. */
function crossing(style: keyof typeof STYLES, goal = '{ reach: T2 }') {
  const ships = [
    `id: a, at: B2, mission: { goal: ${goal} }`,
    'id: b, at: D3',
    'id: m, control: master, class: cutter, at: H4, orders: { guard: H4 }',
  ];
  const duties = [...playThrough(setupOf(sector(ships, [], 12)), 1, (ship) => (ship === 'a' ? STYLES[style] : null))];
  const commands = duties.flatMap(({ command }) => (command.ship === 'a' ? command.command : []));
  const struck = duties
    .flatMap(({ decision }) => decision.events)
    .some(({ to, news }) => to === 'a' && news.type === 'struck');
  return {
    commands,
    struck,
    orders: commands.flatMap(({ order }) => order ?? []),
    won: duties.at(-1).decision.world.finishers[0] === 'a',
  };
}

test('the racer crosses 18 cells in the three turns that its speed of 6 allows, heedless of fire', () => {
  const { orders, struck, won } = crossing('racer');
  expect([won, struck, orders.length]).toEqual([true, true, 3]);
  expect(orders.filter(({ action, cloak, power }) => action || cloak || power.shields + power.turrets > 0)).toEqual([]);
});

test('the racer sits out a finish behind its shields, and fires at nobody', () => {
  const { orders } = crossing('racer', '{ hold: C2, turns: 3, announce: true }');
  expect(orders.map(({ action }) => action)).toEqual([undefined, undefined, undefined]);
  expect(orders[1].power.shields).toBeGreaterThan(3);
});

test('the brawler opens fire on a crew that has done nothing to it', () => {
  expect(crossing('brawler').orders[0].action).toMatchObject({ type: 'fire' });
});

test('the hider slips past under cloak, and shows itself to arrive', () => {
  const { orders, struck, won } = crossing('hider');
  expect([won, struck, orders[0].cloak, orders.at(-1).cloak]).toEqual([true, false, true, undefined]);
});

test.each(['racer', 'brawler', 'hider'] as const)('the %s hails nobody, even with something to look for', (style) => {
  const { commands } = crossing(style, '{ scan: m }');
  expect(commands.map(({ type }) => type)).not.toContain('hail');
});
