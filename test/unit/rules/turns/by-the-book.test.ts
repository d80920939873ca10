import { expect, test } from 'vitest';
import { USUAL_TABLE } from '../../../../src/rules/model/setup.ts';
import { BY_THE_BOOK, isByTheBook, OFF_THE_BOOK } from '../../../../src/rules/turns/by-the-book.ts';
import { play, refusal } from '../../../support/rules/game.ts';

const NO_MASTER = { calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' };

/** A has hailed B, and has had the go. */
function talking(table: object, b = {}) {
  const game = play({ table: { hangUp: false, ...table }, ships: { a: { at: 'A1' }, b: { at: 'B1', ...b } } });
  game.crew('a', { type: 'hail', contact: 'b' });
  game.master({ type: 'permit', request: game.world.channels[0].id });
  return game;
}

test('C7 by the book the Master calls each turn, and taking that back gives the usual table', () => {
  const game = play({ ships: { a: { at: 'A1' }, b: { at: 'B1' } } });
  expect(isByTheBook(game.world.table)).toBe(false);
  game.master({ type: 'settings', settings: BY_THE_BOOK });
  expect(isByTheBook(game.world.table)).toBe(true);
  expect(game.view('a')).toMatchObject({ pace: 'classic', seals: false, ownInstruments: true, advice: false });
  game.order('a');
  expect(game.world.turn).toMatchObject({ ship: 'b', called: false });
  expect({ ...USUAL_TABLE, ...BY_THE_BOOK, ...OFF_THE_BOOK }).toEqual(USUAL_TABLE);
});

test('T5 where only the Master gives stop, neither crew can hang up', () => {
  const game = talking({});
  for (const ship of ['a', 'b']) {
    expect(game.view(ship).hangUp).toBe(false);
    expect(refusal(() => game.crew(ship, { type: 'hangUp', channel: '1' }))).toEqual({ code: 'masterGivesStop' });
  }
  game.master({ type: 'closeChannel', channel: game.world.channels[0].id });
  expect(game.told('a', 'stop')).toHaveLength(1);
});

test('T5 with every duty left to the computer, a crew may hang up all the same', () => {
  const game = talking(NO_MASTER);
  expect(game.view('a').hangUp).toBe(true);
  game.crew('a', { type: 'hangUp', channel: '1' });
  expect(game.world.channels).toEqual([]);
});

test('T5 the computer ends its own ships’ talk on the Master’s behalf', () => {
  const game = talking({}, { control: 'computer' });
  game.crew('b', { type: 'hangUp', channel: '1' });
  expect(game.told('a', 'stop')).toHaveLength(1);
});

test('C6 with advice off a crew is shown, charged and refused the same, and the computer still flies its own ships', () => {
  const ships = { a: { at: 'A1' }, b: { at: 'E5', control: 'computer', mission: { goal: { reach: 'H8' } } } };
  const [advised, alone] = [true, false].map((advice) => play({ table: { advice }, ships }));
  expect(refusal(() => alone.order('a', { speed: 1, to: 'D1' }))).toEqual({ code: 'tooSlow', distance: 3, speed: 1 });
  for (const game of [advised, alone]) game.order('a', { speed: 3, to: 'D1' }).automate();
  expect(alone.view('a')).toEqual({ ...advised.view('a'), advice: false });
  expect([alone.ship('a').energy, alone.at('b')]).toEqual([488, 'H8']);
});
