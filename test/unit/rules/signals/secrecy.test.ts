// Small tells that the twin worlds of test/soak/secrecy/secrecy.test.ts meet only once in thousands of pairs.
import { expect, test } from 'vitest';
import { type Case, inLobby, play } from '../../../support/rules/game.ts';

const FLEETS: Case['ships'][] = [{}, { hidden: { at: 'Z26', control: 'master' } }];

test.each(FLEETS)('T6 the dice decide a landing in its own round, whether or not the Master has ships: %j', (fleet) => {
  const game = play({
    ships: { a: { at: 'C3' }, ...fleet },
    things: { vesta: { kind: 'planet', at: 'C4' } },
    table: { boarding: 'auto', fleet: 'auto' },
  });
  game.order('a', { speed: 1, orbit: 'vesta', action: { type: 'beam', contact: 'vesta' } }).automate();
  const back = game.events.filter(({ to, news }) => to === 'a' && news.type === 'partyBack');
  expect([back.map(({ round }) => round), game.world.round]).toEqual([[1], 2]);
});

test.each(FLEETS)('T7 a new round’s news is carried, whether or not the Master has ships: %j', (fleet) => {
  const game = inLobby({ ships: { a: { at: 'C3' }, ...fleet }, table: { lastRound: 2, fleet: 'auto' } });
  game.master({ type: 'paper', ship: 'a', on: true });
  game.master({ type: 'start' });
  game.master({ type: 'carried', ship: 'a', upTo: 1 });
  const toCarry = () => game.ship('a').uncarried.map(({ news }) => news.type);
  game.order('a').automate();
  expect(toCarry()).toEqual(['lastRound']);
  game.order('a').automate();
  expect(toCarry()).toEqual(['lastRound', 'over']);
});

test.each([false, true])('T5 channels close in one order, whether or not the other ship hailed first: %s', (first) => {
  const radar = { power: { radar: 5 } };
  const game = play({ ships: { a: { at: 'C3', ...radar }, b: { at: 'D3', ...radar }, c: { at: 'E3', ...radar } } });
  if (first) game.crew('c', { type: 'hail', contact: 'a' });
  game.crew('a', { type: 'hail', contact: 'b' });
  game.crew('a', { type: 'hail', contact: 'c' });
  game.master({ type: 'remove', thing: 'a' });
  expect(game.told('a', 'noAnswer')).toMatchObject([{ target: { name: 'B' } }, { target: { name: 'C' } }]);
});

test('R9 two objects that look alike in one cell are numbered whatever the scenario’s order', () => {
  const [real, decoy] = [
    { kind: 'unknown', at: 'B1', name: 'Treasure' },
    { kind: 'unknown', at: 'B1', name: 'Decoy' },
  ] as const;
  const numbers = [
    { real, decoy },
    { decoy, real },
  ].map((things) => play({ ships: { a: { at: 'A1' } }, things }).contact('a', 'real'));
  expect(numbers[1]).toBe(numbers[0]);
});

test('R9 a creature’s path shows nothing of its id, the game’s seed or the Master’s ships', () => {
  const path = (id: string, seed: number, fleetAt: string) => {
    const creature = { kind: 'creature', at: 'M13', drain: 1, radius: 5, speed: 1 };
    const ships = { a: { at: 'A1' }, m: { at: fleetAt, control: 'master' } } as const;
    const game = play({ ships, things: { [id]: creature }, seed });
    return [1, 2, 3, 4].map(() => game.order('a').skipTo('a').thing(id)?.at);
  };
  expect(path('other', 2, 'P13')).toEqual(path('it', 1, 'Z26'));
});
