import { expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { nextDuty } from '../../../src/pilots/automation.ts';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { decide } from '../../../src/rules/decide.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { readGames } from '../../../src/scenario/read.ts';

const { game } = readGames(shippedScenarios().find(({ name }) => name === 'the-star-whales').text);

/** A simulation stops at the first win, and this evening plays on. */
function playedOut(crews: number, seed: number) {
  const { setup } = game({ crews, seed });
  const ships = setup.ships.map((ship) => (ship.control === 'master' ? ship : { ...ship, control: 'computer' }));
  const start = newWorld({ ...setup, ships, table: { ...setup.table, boarding: 'auto' } }, seed);
  let { world, events } = decide(start, { by: 'master', command: { type: 'start' } });
  const told = [...events];
  const crewing = {
    logOf: (ship: string) => told.filter(({ to }) => to === ship),
    characterOf: () => ({ doctrine: DOCTRINES.officer, temper: seed }),
  };
  while (world.status !== 'over') {
    ({ world, events } = nextDuty(world, true, crewing).decision);
    told.push(...events);
  }
  return { world, news: told.map(({ news }) => news.type) };
}

test.each([2, 4, 8])('all of %i crews can bring their calves home, and nobody is fired on or lost', (crews) => {
  for (const seed of [1, 2]) {
    const { world, news } = playedOut(crews, seed);
    expect(world.finishers).toHaveLength(crews);
    expect(world.beats).toHaveLength(crews);
    expect(news.filter((type) => type === 'fired' || type === 'shipLost')).toEqual([]);
  }
});
