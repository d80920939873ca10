import { expect, test } from 'vitest';
import { reset, undo } from '../../../../src/rules/turns/undo.ts';
import { type Case, cell, type Game, inLobby, play, refusal, torpedoes } from '../../../support/rules/game.ts';

const BIG = { hull: 200, turrets: 60 };
const SCENE: Case = {
  ships: {
    a: { at: 'E5', limits: BIG, goal: { reach: 'E9' } },
    b: { at: 'F5', limits: BIG },
    m: { at: 'Z26', control: 'master' },
  },
  things: { north: { kind: 'planet', at: 'E1' }, east: { kind: 'planet', at: 'K5' } },
};

/** Plays on from A's first red sheet, then takes it all back. */
function undone(moves: (game: Game) => unknown, dice: 'same' | 'fresh' = 'same') {
  const game = play(SCENE);
  const past = game.world;
  moves(game);
  game.take(undo(game.world, past, dice));
  return game;
}
function resumed(game: Game) {
  game.master({ type: 'resume' });
  return game;
}
const volley = (game: Game) => game.order('a', { turrets: 60, action: torpedoes(60, 'b') });

test('Undo: the world goes back to the start of the turn, paused, and every crew is told', () => {
  const game = undone((game) => volley(game).order('b', { speed: 2, to: 'H5' }));
  expect(game.world).toMatchObject({ status: 'paused', round: 1, turn: { ship: 'a' } });
  expect([game.ship('a').energy, game.ship('b').hull, game.at('b')]).toEqual([500, 200, 'F5']);
  expect([...game.told('a', 'undone'), ...game.told('b', 'undone')]).toHaveLength(2);
});

test('Undo: the restored turn has a new id, so the order taken back cannot arrive again', () => {
  const turn = play(SCENE).world.turn!.id;
  const game = resumed(undone(volley));
  expect(refusal(() => game.crew('a', { type: 'order', turn, order: game.orderOf('a', {}) }))).toEqual({
    code: 'staleTurn',
  });
});

test('Undo: the same dice give the same fight, and fresh ones another', () => {
  const hulls = (dice: 'same' | 'fresh') =>
    [1, 2, 3].map((times) => {
      const game = play(SCENE);
      const past = game.world;
      for (let time = 0; time < times; time++) {
        game.take(undo(volley(game).world, past, dice));
        resumed(game);
      }
      return volley(game).ship('b').hull;
    });
  const first = volley(play(SCENE)).ship('b').hull;
  expect(hulls('same')).toEqual([first, first, first]);
  expect(new Set([first, ...hulls('fresh')]).size).toBeGreaterThan(2);
});

test('Undo: what was seen leaves the chart, and its number is given to nothing else', () => {
  const game = undone((game) => game.order('a', { speed: 2, to: 'E3' }));
  expect(game.view('a').offRadar).toEqual([]);
  const { contacts } = resumed(game).order('a', { speed: 3, to: 'H5' }).view('a').sheet;
  expect(contacts.map(({ id, name }) => `${id} ${name}`)).toEqual(['1 B', '3 EAST']);
});

test('Undo: channels, notes and the table’s settings stand', () => {
  const game = undone((game) => {
    game.order('a').crew('a', { type: 'pin', at: cell('A1'), text: 'Here' });
    game.master({ type: 'openChannel', ship: 'a', from: 'b' });
    game.master({ type: 'settings', settings: { turnSeconds: 90 } });
  });
  expect(game.view('a')).toMatchObject({ notes: [{ text: 'Here' }], channels: [{ peer: { name: 'B' } }] });
  expect(game.world.table.turnSeconds).toBe(90);
});

test('Undo: a win is taken back, and the revealed game is hidden again', () => {
  const game = undone((game) => game.order('a', { speed: 4, to: 'E9' }).master({ type: 'reveal' }));
  expect(game.view('b')).toMatchObject({ status: 'paused', winner: null, ending: null, revealed: false });
});

test('Undo: it moves nobody between rooms, so a party that is away waits for the Master to call it back', () => {
  const game = undone((game) => {
    game.order('a', { speed: 1, to: 'F5', action: { type: 'board', contact: 'b' } });
    game.master({ type: 'permit', request: game.request });
  });
  expect(game.view('a').party?.stage).toBe('away');
  expect(game.queue).toContainEqual(expect.objectContaining({ kind: 'ruling' }));
});

test('Practice: it shows nothing of the real sector and never runs out of rounds', () => {
  const game = inLobby({ ...SCENE, table: { lastRound: 1 } });
  game.master({ type: 'practise' });
  game.order('a', { radar: 6 }).order('b').order('a');
  expect(game.view('a')).toMatchObject({
    practice: true,
    status: 'playing',
    round: 2,
    mission: { briefing: null, done: 0, of: 4 },
  });
  expect(JSON.stringify([game.view('a'), game.told('a')])).not.toMatch(/NORTH|EAST|"M"/);
});

test('Practice: after the reset the game plays as if there had been none', () => {
  const game = inLobby(SCENE);
  const lobby = game.world;
  game.master({ type: 'practise' });
  game.take(reset(game.order('a', { action: { type: 'abandon' } }).world, lobby));
  expect(game.world).toMatchObject({ status: 'lobby', practice: false, round: 0 });
  game.master({ type: 'start' });
  const fresh = volley(play(SCENE));
  expect([volley(game).view('a'), game.ship('b').hull]).toEqual([fresh.view('a'), fresh.ship('b').hull]);
});

function practised(scene: Case, meanwhile: (game: Game) => unknown, before: (game: Game) => unknown = () => {}) {
  const game = inLobby(scene);
  before(game);
  const lobby = game.world;
  game.master({ type: 'practise' });
  meanwhile(game);
  game.take(reset(game.world, lobby));
  return game;
}

test.each(['cadet', 'veteran'] as const)('Practice: a computer crew is a %s during it and after it', (strength) => {
  const scene = { ships: { a: { at: 'A1' }, b: { at: 'B1', control: 'computer', strength } } } as const;
  const game = practised(scene, (game) => expect(game.ship('b').strength).toBe(strength));
  expect(game.ship('b').strength).toBe(strength);
});

test('Practice: the turn order, the names and who is taken off or brought back hold for the real game', () => {
  const game = practised(
    { ...SCENE, ships: { ...SCENE.ships, c: { at: 'A1' } } },
    (game) => {
      game.master({ type: 'edit', thing: 'c', changes: { withdrawn: false, name: 'Latecomers' } });
      game.master({ type: 'reorder', ships: ['c', 'b', 'a'] });
      game.master({ type: 'remove', thing: 'b' });
      game.master({ type: 'create', thing: { kind: 'ship', at: cell('A1') } });
    },
    (game) => game.master({ type: 'remove', thing: 'c' }),
  );
  expect(game.world.ships.map(({ id, name, withdrawn }) => [id, name, withdrawn])).toEqual([
    ['c', 'Latecomers', false],
    ['b', 'B', true],
    ['a', 'A', false],
    ['m', 'M', false],
  ]);
  expect(game.at('c')).toBe('A1');
});
