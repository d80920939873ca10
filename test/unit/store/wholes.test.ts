import { expect, test } from 'vitest';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { cellName } from '../../../src/rules/model/space.ts';
import { wholeOf, worldOf } from '../../../src/store/history/wholes.ts';
import { setupOf } from '../../support/scenario.ts';
import { underWay } from '../../support/table/sittings.ts';

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function charted(crews: number) {
  const at = (n: number) => cellName({ x: n % 20, y: Math.floor(n / 20) });
  const ships = Array.from({ length: crews }, (_, n) => ({ id: `ship${n}`, at: at(n) }));
  const things = Array.from({ length: 300 }, (_, n) => ({ id: `p${n}`, kind: 'planet', charted: true, at: at(n) }));
  return newWorld(setupOf(JSON.stringify({ format: 1, title: 'T', map: { width: 20, height: 20 }, ships, things })), 1);
}

test('a whole world comes back as it was, with each crew’s own chart', () => {
  const game = underWay();
  for (let turn = 0; turn < 4; turn++) game.play();
  const { world } = game.table;
  expect(world.ships[0].knowledge).not.toEqual(world.ships[1].knowledge);
  expect(JSON.stringify(worldOf(stored(wholeOf(world))))).toBe(JSON.stringify(world));
});

test('what the charts have in common is stored once, and read back shared', () => {
  const [one, many] = [charted(1), charted(24)].map(wholeOf);
  expect(JSON.stringify(many).length).toBeLessThan(1.5 * JSON.stringify(one).length);
  const { ships } = worldOf(stored(many));
  expect(ships[23].knowledge.contacts).toBe(ships[0].knowledge.contacts);
});
