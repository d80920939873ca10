import { expect, test } from 'vitest';
import { MOST } from '../../../../src/rules/model/setup.ts';
import { cell, type Plan, refusal } from '../../../support/rules/game.ts';
import { tale } from '../../../support/rules/tale.ts';

const hand = (item: string, contact = 'b'): Plan => ({ action: { type: 'deliver', contact, item } });
const rivals = (b = '') =>
  tale({
    goal: 'any: [{ carry: Torch, to: b }, { board: b }]',
    a: 'cargo: [{ en: Torch, it: Fiamma }, Map]',
    b: `at: F5, ${b}`,
    things: '{ id: hulk, kind: wreck, at: E5 }',
  });
const crates = (count: number) => `cargo: [${Array.from({ length: count }, () => 'Crate').join()}]`;

test.each(['control: crew', 'control: computer'])(
  'R1: a crew that tries to board a rival (%s), or only ends beside it, keeps what it might have handed over',
  (control) => {
    const game = rivals(`${control}, power: { shields: 2 }`).turn('a');
    game.turn('a', { speed: 1, dock: 'b', action: { type: 'board', contact: 'b' } });
    expect([game.done, game.ship('a').cargo.length, game.ship('b').cargo]).toEqual([[false, false], 2, []]);
  },
);

test.each(['Torch', 'fiamma'])('R1: handing over “%s” is the turn’s action, and meets the objective', (item) => {
  const game = rivals();
  expect(game.words()[1]).toBe('Hand “Torch” to B');
  game.turn('a', hand(item));
  expect([game.done, game.ship('a').cargo]).toEqual([[true, false], ['Map']]);
  expect(game.view('b').ship.cargo).toEqual(['Torch']);
  expect(game.told('b', 'itemReceived')).toMatchObject([{ from: { name: 'A' } }]);
});

test('R1: another item can be given too, meets nothing, and does not name a giver that is unseen', () => {
  const game = rivals('power: { radar: 0 }').turn('a', hand('Map'));
  expect([game.done, game.ship('b').cargo]).toEqual([[false, false], ['Map']]);
  expect(game.told('b', 'itemReceived')).toMatchObject([{ from: null }]);
});

test('R1: an item is handed only to a ship, within 1 cell', () => {
  expect(refusal(() => rivals().turn('a', hand('Map', 'hulk')))).toMatchObject({ code: 'wrongKind' });
  const away = { speed: 1, to: 'D5', ...hand('Map') };
  expect(refusal(() => rivals().turn('a', away))).toEqual({ code: 'outOfRange', distance: 2, range: 1 });
});

test('R1: a computer crew hands its item over by the same action', () => {
  const game = tale({ goal: 'carry: Torch, to: b', a: 'cargo: [Torch], control: computer', b: 'at: G5' }).automate();
  expect([game.done, game.ship('b').cargo]).toEqual([[true], ['Torch']]);
});

test('R1: a ship whose hold is full is handed nothing', () => {
  const game = rivals(crates(MOST.cargo)).turn('a', hand('Torch'));
  expect([game.told('a', 'failed').length, game.ship('a').cargo.length, game.done]).toEqual([1, 2, [false, false]]);
});

test('T6: a party takes what the hold has room for, and the rest stays where it was', () => {
  const things = '{ id: hulk, kind: wreck, at: E5, cargo: [Log, Bell] }';
  const game = tale({ a: crates(MOST.cargo - 1), things }).turn('a', { action: { type: 'board', contact: 'hulk' } });
  expect([game.ship('a').cargo.length, game.thing('hulk')?.cargo]).toEqual([MOST.cargo, ['Bell']]);
  expect([...game.told('a', 'holdFull'), ...game.told('a', 'partyBack')]).toMatchObject([{}, { cargo: ['Log'] }]);
});

test.each([
  [MOST.cargo, { kind: 'unknown', cargo: ['Case'] }],
  [MOST.cargo - 1, { kind: 'wreck', cargo: ['Case'] }],
])('R9: with %d items aboard, what does not fit of an artefact stays in its cell', (aboard, left) => {
  const things = '{ id: idol, name: Idol, kind: artefact, at: F5, cargo: [Case] }';
  const game = tale({ a: crates(aboard), things }).turn('a', { speed: 1, to: 'F5' });
  expect([game.ship('a').cargo.length, game.told('a', 'holdFull').length]).toEqual([MOST.cargo, 1]);
  expect(game.thing('idol')).toMatchObject(left);
});

test('a crew is told when an event’s item has no room', () => {
  const game = tale({ a: crates(MOST.cargo), events: '{ when: { round: 2 }, then: { item: Gift } }' });
  game.turn('b').turn('a');
  expect([game.told('a', 'holdFull').length, game.told('a', 'itemGained')]).toEqual([1, []]);
});

test('the Master is told, once, when an event has no room to create a thing', () => {
  const events = '{ when: { round: 2 }, times: always, then: { create: { id: late, kind: wreck, at: A1 } } }';
  const game = tale({ events });
  for (let things = 2; things < MOST.things; things++)
    game.master({ type: 'create', thing: { kind: 'wreck', at: cell('Z1') } });
  game.turn('b').turn('b');
  expect([game.thing('late'), game.queue]).toMatchObject([undefined, [{ kind: 'noRoom', event: 1 }]]);
});
