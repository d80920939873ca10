import { expect, test } from 'vitest';
import { distance } from '../../../src/rules/model/space.ts';
import { flight, sector } from '../../support/rules/flight.ts';

const SITTER = 'id: a, at: K10, mission: { goal: { hold: K10, turns: 30 } }';
const fleet = (figures: string, things: string[] = [], others: string[] = []) =>
  flight(sector([SITTER, `id: m, control: master, ${figures}`, ...others], things, 14));
const attacks = (game: ReturnType<typeof fleet>) => game.told('m', 'fired').filter(({ returned }) => !returned);

test('hold keeps its power and its cell, and gives nothing but orders', () => {
  const power = { shields: 2, speed: 1, turrets: 3, radar: 4 };
  const game = fleet(`at: L10, power: ${JSON.stringify(power)}`, ['id: x, kind: unknown, at: L11']);
  const commands = game.duties.flatMap(({ command }) => (command.ship === 'm' ? [command.command.type] : []));
  expect(new Set(commands)).toEqual(new Set(['order']));
  expect(new Set(game.path('m'))).toEqual(new Set(['L10']));
  expect(game.ship('m')).toMatchObject({ power, energy: 500 - 14 * 10, facing: 'N' });
  expect(game.told('m', 'fired')).toEqual([]);
});

test('a patrol flies its stops in order, though it passes one of them twice', () => {
  const route = ['B2', 'E2', 'B2', 'B5'];
  expect(
    fleet(`at: A1, orders: { patrol: [${route.join(', ')}] }`)
      .path('m')
      .slice(0, 8),
  ).toEqual([...route, ...route]);
});

test('a trader puts in at each port in turn', () => {
  const ports = ['id: p, kind: planet, at: C2, charted: true', 'id: s, kind: station, at: H2, charted: true'];
  const calls = fleet('at: A1, orders: { trade: [p, s] }', ports).told('m', 'moored');
  expect(calls.slice(0, 4).map(({ berth }) => berth)).toEqual(['orbit', 'docked', 'orbit', 'docked']);
});

test('a guard fires on a ship near its post, and leaves one farther off alone', () => {
  expect(attacks(fleet('at: M10, orders: { guard: M10 }'))).not.toEqual([]);
  expect(attacks(fleet('at: P10, orders: { guard: P10 }'))).toEqual([]);
});

test('a hunter finds a crew, and spares the Master’s other ships', () => {
  const game = fleet('at: C3, orders: hunt', [], ['id: n, control: master, at: D3']);
  expect(attacks(game)).not.toEqual([]);
  expect(game.told('n', 'struck')).toEqual([]);
});

test('a ship that flees gets away from a crew', () => {
  const game = fleet('at: L10, orders: flee');
  expect(distance(game.ship('m').at, game.ship('a').at)).toBeGreaterThan(5);
});
