import { expect, test } from 'vitest';
import { dueRuling } from '../../../../src/rules/master/due-rulings.ts';
import { cell, play, refusal } from '../../../support/rules/game.ts';

/** A sees B, which is blind; nobody sees C. */
const sector = (table = {}) =>
  play({
    ships: {
      a: { at: 'E5' },
      b: { at: 'H5', power: { radar: 0 } },
      c: { at: 'Z26' },
      m: { at: 'E7', control: 'master' },
    },
    things: { vesta: { kind: 'planet', at: 'E3' } },
    table,
  });
type Sector = ReturnType<typeof sector>;
const hail = (game: Sector, contact = 'b') => game.crew('a', { type: 'hail', contact });
const say = (game: Sector, ship: string, text: string) => game.crew(ship, { type: 'say', channel: '1', text });

function talking(contact = 'b') {
  const game = sector();
  hail(game, contact);
  game.master({ type: 'permit', request: game.request });
  return game;
}

test('R13 a crew hails only a ship on its latest sheet', () => {
  expect(refusal(() => hail(sector(), 'c'))).toEqual({ code: 'unknownContact' });
  expect(refusal(() => hail(sector(), 'vesta'))).toEqual({ code: 'wrongKind', deed: 'hail', kind: 'planet' });
});

test('R13 the hailed ship replies though it cannot see the caller, and learns its name, not its cell', () => {
  const game = talking();
  say(game, 'b', 'Who is there?');
  expect(game.told('a', 'said')).toMatchObject([{ said: 'Who is there?', ours: false }]);
  expect(game.view('b')).toMatchObject({ channels: [{ peer: { name: 'A' } }], sheet: { contacts: [] }, offRadar: [] });
});

test('T5 a crew may hail off its turn, and nothing is heard or said before the Master’s go', () => {
  const game = sector().order('a');
  const before = game.told('b');
  hail(game);
  expect(game.queue).toMatchObject([{ kind: 'hail', ship: { id: 'a' }, target: { id: 'b' } }]);
  expect(refusal(() => say(game, 'a', 'Hello'))).toEqual({ code: 'unknownChannel' });
  expect(game.told('b')).toEqual(before);
});

test('T5 go sounds in both rooms and names the other ship, and in no other room', () => {
  const game = talking();
  expect(['a', 'b', 'c'].map((ship) => game.told(ship, 'go'))).toMatchObject([
    [{ peer: { name: 'B' } }],
    [{ peer: { name: 'A' } }],
    [],
  ]);
});

test('T5 a pair has one hail or channel at a time', () => {
  const game = sector();
  hail(game);
  expect(refusal(() => hail(game))).toEqual({ code: 'alreadyInTouch' });
  expect(refusal(() => hail(game, 'm'))).toBeNull();
  expect(refusal(() => hail(talking()))).toEqual({ code: 'alreadyInTouch' });
});

test('T5 they talk across any number of turns, at any distance', () => {
  const game = talking().order('a', { speed: 4, to: 'A5' }).skipTo('a').order('a').skipTo('a');
  say(game, 'a', 'Still here');
  expect([game.told('b', 'said'), game.told('c', 'said')]).toMatchObject([[{ said: 'Still here' }], []]);
});

test.each([
  [
    'the Master gives stop',
    (game: Sector) => game.master({ type: 'closeChannel', channel: game.world.channels.at(0)!.id }),
  ],
  ['one hangs up', (game: Sector) => game.crew('b', { type: 'hangUp', channel: '1' })],
])('T5 the talk ends in both rooms when %s', (_, end) => {
  const game = talking();
  end(game);
  expect([...game.told('a', 'stop'), ...game.told('b', 'stop')]).toHaveLength(2);
  expect(refusal(() => say(game, 'a', 'Wait'))).toEqual({ code: 'unknownChannel' });
});

test.each(['b', 'm'])('T5 a hail to a ship that has gone (%s) waits, and fails, just as one that is denied', (ship) => {
  const [denied, gone] = [sector(), sector()];
  gone.master({ type: 'remove', thing: ship });
  for (const game of [denied, gone]) hail(game, ship);
  expect([gone.told('a'), gone.view('a').hails]).toEqual([denied.told('a'), denied.view('a').hails]);
  expect(gone.queue).toMatchObject([{ kind: 'hail', target: { id: ship, name: ship.toUpperCase() } }]);
  denied.master({ type: 'deny', request: denied.request });
  gone.master({ type: 'permit', request: gone.request });
  expect(denied.told('a').at(-1)).toMatchObject({ type: 'noAnswer' });
  expect([gone.told('a'), gone.world.channels]).toEqual([denied.told('a'), []]);
});

test.each(['master', 'auto'])(
  'R13 a hail is no radar: it goes the same way if the ship has since cloaked or left (radio: %s)',
  (radio) => {
    const [stayed, ...others] = [{}, { cloak: true }, { speed: 3, to: 'K5' }].map((plan) => {
      const game = sector({ radio }).order('a').order('b', plan);
      hail(game);
      const waiting = game.view('a');
      game.master({ type: 'permit', request: game.request });
      return [waiting, game.view('a'), game.told('a')];
    });
    expect(others).toEqual([stayed, stayed]);
  },
);

test('T5 the Master’s ships answer in the order of the channels, which says nothing of their turns', () => {
  const fleet = { m: { at: 'E7', control: 'master' }, n: { at: 'E6', control: 'master' } } as const;
  const answers = [fleet, { n: fleet.n, m: fleet.m }].map((ships) => {
    const game = play({ ships: { a: { at: 'E5' }, ...ships }, table: { fleet: 'master' } });
    for (const from of ['n', 'm']) game.master({ type: 'openChannel', ship: 'a', from });
    game.master({ type: 'settings', settings: { radio: 'auto' } });
    return game.automate().told('a', 'said');
  });
  expect(answers[0]).toMatchObject([{ peer: { name: 'N' } }, { peer: { name: 'M' } }]);
  expect(answers[1]).toEqual(answers[0]);
});

test('T5 the Master speaks for the Master’s ships', () => {
  const game = talking('m');
  say(game, 'a', 'Stand down');
  expect(game.queue).toMatchObject([{ kind: 'reply', text: 'Stand down' }]);
  game.master({ type: 'say', channel: game.request, text: 'Never' });
  expect(game.told('a', 'said').at(-1)).toMatchObject({ peer: { name: 'M' }, said: 'Never', ours: false });
  expect(game.queue).toEqual([]);
});

test('T5 the Master can call any crew from anywhere, in person or as a ship', () => {
  const game = sector();
  game.master({ type: 'openChannel', ship: 'c' });
  game.master({ type: 'openChannel', ship: 'c', from: 'm' });
  expect(game.view('c')).toMatchObject({ channels: [{ peer: null }, { peer: { name: 'M' } }], offRadar: [] });
});

test('T5 left to the computer, go is given at once', () => {
  const game = sector({ radio: 'auto' });
  hail(game);
  expect(game.automate().view('b').channels).toHaveLength(1);
});

test.each([
  ['permit', [{ from: { name: 'A' }, at: cell('E5'), said: 'Help' }]],
  ['deny', []],
] as const)('T5 a distress call goes to the Master, who may %s its relay', (type, heard) => {
  const game = sector();
  game.crew('a', { type: 'distress', text: 'Help' });
  expect(game.told('c', 'distress')).toEqual([]);
  game.master({ type, request: game.request });
  expect(game.told('c', 'distress')).toMatchObject(heard);
  expect(refusal(() => game.crew('a', { type: 'distress' }))).toEqual({ code: 'distressAlreadySent' });
  expect(refusal(() => game.order('a').skipTo('a').crew('a', { type: 'distress' }))).toBeNull();
});

test('T5 handing the ship to the computer gives no go to a hail that is waiting for the Master', () => {
  const game = sector();
  game.crew('m', { type: 'hail', contact: 'a' });
  game.crew('a', { type: 'autopilot', on: true });
  expect(dueRuling(game.world)).toBeNull();
  expect([game.told('a', 'go'), game.queue[0]?.kind]).toEqual([[], 'hail']);
});

test('T5 a computer crew’s hail to a ship with no people needs no go', () => {
  const game = sector();
  game.crew('a', { type: 'autopilot', on: true });
  for (const contact of ['m', 'b']) game.crew('a', { type: 'hail', contact });
  expect(game.told('a', 'go')).toMatchObject([{ peer: { name: 'M' } }]);
});
