import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { RECALL } from '../../../src/pilots/memory.ts';
import { suggestOrder } from '../../../src/pilots/pilot.ts';
import { nextDuty, pilotView } from '../../../src/pilots/automation.ts';
import { STRENGTHS } from '../../../src/rules/model/control.ts';
import { decide } from '../../../src/rules/decide.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { scenes } from '../../support/random/runs.ts';
import { play } from '../../support/rules/game.ts';
import { drawnWorld } from '../../support/random/world.ts';
import { flight, sector } from '../../support/rules/flight.ts';

const NO_LOG = { logOf: () => [] };

test('two worlds with the same view and log get the same commands', () => {
  const searcher = 'id: a, at: B2, mission: { goal: { orbit: p } }';
  const games = [
    flight(sector([searcher], ['id: p, kind: planet, at: T20'])),
    flight(sector([searcher, 'id: m, control: master, at: T20'], ['id: p, kind: planet, at: A20, richness: 40'])),
  ];
  const [one, other] = games.map(({ duties }) => {
    const found = duties.findIndex(({ decision }) => decision.world.ships[0].knowledge.met.length > 0);
    return duties.slice(0, found + 1).flatMap(({ command }) => (command.ship === 'a' ? [command] : []));
  });
  const shared = Math.min(one.length, other.length);
  expect(shared).toBeGreaterThan(3);
  expect(one.slice(0, shared)).toEqual(other.slice(0, shared));
});

test('a pilot reads no more of a long log than of a short one', () => {
  const game = play({ ships: { a: { at: 'B2' } } });
  let read = 0;
  const line = {
    round: 1,
    get news() {
      read += 1;
      return { type: 'called' } as const;
    },
  };
  suggestOrder(
    game.view('a'),
    Array.from({ length: 50 * RECALL }, () => line),
  );
  expect(read).toBe(RECALL);
});

test('if the rules refuse a pilot, the automation moves the game on', () => {
  const { world } = play({ ships: { a: { at: 'B2', control: 'computer' }, b: { at: 'F2' } } });
  const withdrawn = { ...world, ships: world.ships.map((ship) => ({ ...ship, withdrawn: ship.id === 'a' })) };
  expect(nextDuty(withdrawn, true, NO_LOG)).toMatchObject({
    command: { command: { type: 'repeat' } },
    decision: { world: { turn: { ship: 'b' } } },
  });
});

const orders = fc.constantFrom(
  { type: 'hold' },
  { type: 'flee' },
  { type: 'hunt' },
  { type: 'hunt', target: 'a' },
  { type: 'guard', target: 'b' },
  { type: 'guard', at: { x: 3, y: 3 } },
  ...['patrol', 'trade'].map((type) => ({ type, route: [0, 6].map((x) => ({ x, y: 1 })) })),
);

test('in crowded sectors no pilot is refused, every suggestion is legal, and every game ends', () => {
  const crowded = fc.property(scenes, orders, fc.constantFrom(...STRENGTHS), (scene, standing, strength) => {
    const lobby = drawnWorld(scene);
    const table = { ...lobby.table, lastRound: 15, radio: 'auto', boarding: 'auto', fleet: 'auto' };
    const ships = lobby.ships.map((ship) =>
      ship.control === 'master' ? { ...ship, orders: standing } : { ...ship, control: 'computer' },
    );
    let { world, events } = decide({ ...lobby, table, ships }, { by: 'master', command: { type: 'start' } });
    const logOf = (ship: string) => events.filter(({ to }) => to === ship);
    const crewing = { logOf, characterOf: () => ({ doctrine: DOCTRINES[strength], temper: lobby.seed }) };
    for (let commands = 0; world.status !== 'over'; commands++) {
      const view = pilotView(world, world.ships[0]);
      expect(quoteOrder(view, suggestOrder(view, logOf('a'))).refusal).toBeNull();
      const { command, decision } = nextDuty(world, true, crewing);
      expect(command.command.type).not.toBe('repeat');
      expect(commands).toBeLessThan(1000);
      [world, events] = [decision.world, [...events, ...decision.events]];
    }
  });
  fc.assert(crowded, { seed: 1, numRuns: 80 });
});
