import { expect, test } from 'vitest';
import { undo } from '../../../../src/rules/turns/undo.ts';
import { Luck } from '../../../support/random/luck.ts';
import { soundOrder } from '../../../support/random/crew-moves.ts';
import { type Case, type Game, inLobby, phasers, play, refusal, SURE_HITS } from '../../../support/rules/game.ts';

/** A is on turn. B sees A and Vesta, and C is far from both. */
const SCENE: Case = {
  ships: { a: { at: 'E5' }, b: { at: 'G5' }, c: { at: 'T20' } },
  things: { vesta: { kind: 'planet', at: 'G7' } },
  tuning: SURE_HITS,
};
const SOUTH = { speed: 1, to: 'G6' };
const surprises = (game: Game) => game.told('b', 'surprised').flatMap((news) => news.surprises.map(({ type }) => type));

test('T8 a run of quiet crews passes at once, each on its own red sheet', () => {
  const game = play(SCENE).seal('b', SOUTH).seal('c', { speed: 1, to: 'T21' }).order('a').automate();
  expect([game.at('b'), game.at('c'), game.world.round, game.world.turn?.ship]).toEqual(['G6', 'T21', 2, 'a']);
  const told = game.told('b').map((news) => (news.type === 'sheet' ? news.colour : news.type));
  expect(told.slice(-5)).toEqual(['sealed', 'red', 'sealPlayed', 'moved', 'white']);
});

test('T8 a seal lasts one turn, however that turn ends', () => {
  const played = play(SCENE).seal('b', SOUTH).order('a').automate();
  const skipped = play(SCENE).seal('b', SOUTH).order('a').skipTo('c');
  for (const game of [played, skipped]) expect(game.skipTo('b').automate().world.turn?.ship).toBe('b');
  expect([played.at('b'), skipped.at('b')]).toEqual(['G6', 'G5']);
});

const MESSAGE = { type: 'message', ship: 'b', text: 'Look out' } as const;
const SURPRISES: [string, (game: Game) => unknown, string[]][] = [
  ['a ship that has moved', (game) => game.order('a', { speed: 1, to: 'F5' }), ['moved']],
  ['a ship that has flown off', (game) => game.order('a', { speed: 3, to: 'B5' }), ['gone']],
  ['a ship that has cloaked', (game) => game.order('a', { cloak: true }), ['gone']],
  ['a volley', (game) => game.order('a', { action: phasers(1, 'b') }), ['news']],
  ['the Master’s message', (game) => [game.master(MESSAGE), game.order('a')], ['news']],
  [
    'a new contact',
    (game) => [game.master({ type: 'edit', thing: 'c', changes: { at: { x: 7, y: 4 } } }), game.order('a')],
    ['new'],
  ],
];

test.each(SURPRISES)('T8 %s is a surprise, and the crew has its turn', (_what, happens, expected) => {
  const game = play(SCENE).seal('b', SOUTH);
  happens(game);
  expect([game.automate().world.turn?.ship, game.at('b'), surprises(game)]).toEqual(['b', 'G5', expected]);
  expect(game.timeOut().at('b')).toBe('G6');
  expect(game.told('b', 'readyOrderGiven')).toHaveLength(1);
});

test.each(SURPRISES)('T8 an order sealed whatever happens goes despite %s', (_what, happens) => {
  const game = play(SCENE).seal('b', SOUTH, true);
  happens(game);
  expect([game.automate().world.turn?.ship, game.at('b'), surprises(game)]).toEqual(['c', 'G6', []]);
});

test('T8 nothing that the crew cannot see is a surprise, nor are its own doings', () => {
  const game = play(SCENE).seal('b', SOUTH);
  game.master({ type: 'edit', thing: 'c', changes: { at: { x: 6, y: 5 }, cloaked: true } });
  game.crew('b', { type: 'scan', contact: 'a', topic: 'hull' });
  game.crew('b', { type: 'hail', contact: 'a' });
  game.crew('a', { type: 'scan', contact: 'b', topic: 'hull' });
  game.master({ type: 'pause' });
  game.master({ type: 'resume' });
  expect(game.order('a', { shields: 4 }).automate().at('b')).toBe('G6');
});

test('T8 sealing again takes in the news so far', () => {
  const game = play(SCENE).seal('b', { speed: 1, to: 'G4' });
  game.master(MESSAGE);
  expect(game.view('b').seal).toMatchObject({ disturbed: true, stopped: false });
  expect(game.seal('b', SOUTH).order('a').automate().at('b')).toBe('G6');
});

test.each([false, true])('T8 an order that is no longer legal never goes (whatever happens: %s)', (always) => {
  const game = play(SCENE).seal('b', { action: phasers(1, 'a') }, always);
  game.order('a', { cloak: true }).automate();
  expect([game.world.turn?.ship, surprises(game)]).toEqual(['b', always ? ['illegal'] : ['gone', 'illegal']]);
  expect(game.timeOut().told('b', 'timedOut')).toEqual([{ type: 'timedOut', refusal: { code: 'unknownContact' } }]);
});

test('T8 an order that was stopped does not go by itself when it becomes legal again', () => {
  const game = play(SCENE).seal('b', SOUTH, true);
  game.master({ type: 'edit', thing: 'b', changes: { energy: 0 } });
  game.order('a').master({ type: 'edit', thing: 'b', changes: { energy: 99 } });
  expect(game.automate().world.turn?.ship).toBe('b');
});

test('T8 a seal can be taken back, before the call or after a surprise', () => {
  const game = play(SCENE).seal('b', SOUTH).seal('c', { speed: 1, to: 'T21' });
  game.crew('c', { type: 'unseal' });
  game.order('a', { speed: 1, to: 'F5' }).crew('b', { type: 'unseal' });
  expect([game.timeOut().automate().world.turn?.ship, game.at('b')]).toEqual(['c', 'G5']);
  expect(refusal(() => game.crew('c', { type: 'unseal' }))).toEqual({ code: 'notSealed' });
});

test('T8 only a legal order is sealed, off turn, in a game that allows it', () => {
  const code = (game: Game, ship: string, plan = {}) => refusal(() => game.seal(ship, plan))?.code;
  expect(code(play(SCENE), 'b', { speed: 1, to: 'Z1' })).toBe('tooSlow');
  expect(code(play(SCENE), 'a')).toBe('onTurn');
  expect(code(inLobby(SCENE), 'b')).toBe('notStarted');
  expect(code(play(SCENE, { table: { seals: false } }), 'b')).toBe('noSeals');
  expect(code(play(SCENE, { ships: { c: { at: 'T20', control: 'master' } } }), 'c')).toBe('noSeals');
});

test('T8 a seal waits for the Master’s call, and for a pause to end', () => {
  const game = play(SCENE, { table: { calls: 'master' } }).seal('a', { speed: 1, to: 'E6' });
  expect(game.automate().at('a')).toBe('E5');
  game.master({ type: 'callTurn' });
  game.master({ type: 'pause' });
  expect(game.automate().at('a')).toBe('E5');
  game.master({ type: 'resume' });
  expect(game.automate().at('a')).toBe('E6');
});

test('T8 an undo breaks every seal, and so does turning seals off', () => {
  const game = play(SCENE).seal('c');
  const past = game.world;
  game.seal('b', SOUTH).crew('c', { type: 'unseal' });
  game.take(undo(game.world, past, 'same'));
  const broken = () => ['a', 'b', 'c'].map((ship) => game.told(ship, 'sealBroken').length);
  expect([broken(), game.ship('b').seal, game.ship('c').seal]).toEqual([[0, 1, 1], null, null]);
  game.seal('b', SOUTH).master({ type: 'settings', settings: { seals: false } });
  expect([broken(), game.ship('b').seal]).toEqual([[0, 2, 1], null]);
});

test.each([1, 2, 3, 4, 5])('T8 sealing changes nothing in how rounds resolve (seed %i)', (seed) => {
  const luck = new Luck(seed);
  const scene = { ships: { a: { at: 'C3' }, b: { at: 'E3' }, c: { at: 'D6' } }, things: SCENE.things, seed };
  const [sealing, waiting] = [play(scene), play(scene)];
  const figures = ({ world }: Game) => [world.ships.map((ship) => ({ ...ship, seal: null })), world.bodies];
  const give = (game: Game, order) => game.master({ type: 'order', turn: game.world.turn!.id, order });
  for (let turns = 0; turns < 40; turns++) {
    const next = sealing.world.ships[(turns + 1) % 3].id;
    const [now, later] = [sealing.world.turn!.ship, next].map((ship) =>
      soundOrder(luck, sealing.view(ship), { x: 0, y: 0, side: 7 }),
    );
    sealing.crew(next, { type: 'seal', order: later, always: luck.chance(50) });
    for (const game of [sealing, waiting]) give(game, now);
    if (!sealing.ship(next).seal!.stopped) {
      sealing.clock({ type: 'playSeal' });
      give(waiting, later);
      turns++;
    }
    expect(figures(sealing)).toEqual(figures(waiting));
  }
  expect(sealing.told(null, 'sealPlayed').length).toBeGreaterThan(3);
});
