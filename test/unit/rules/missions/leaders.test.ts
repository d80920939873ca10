import { expect, test } from 'vitest';
import { broadcastSentence } from '../../../../src/words/broadcast.ts';
import { translator } from '../../../../src/words/translator.ts';
import { cellName, distance } from '../../../../src/rules/model/space.ts';
import { undo } from '../../../../src/rules/turns/undo.ts';
import { type Case, cell, inLobby, phasers, play, SURE_HITS } from '../../../support/rules/game.ts';

const CARRY = 'carry: Idol, to: H5, turns: 3, announce: true';
const RACE: Case = {
  ships: { a: { at: 'E5', goal: CARRY }, b: { at: 'H7', goal: CARRY }, far: { at: 'Z26' } },
  things: '{ id: idol, kind: artefact, name: Idol, at: F5 }',
  tuning: { ...SURE_HITS, repelled: 0 },
  table: { boarding: 'auto' },
};
const holding = (...more: Case[]) => play(RACE, ...more).order('a', { speed: 1, to: 'F5' });
const unloading = (...more: Case[]) =>
  holding(...more)
    .skipTo('a')
    .order('a', { speed: 2, to: 'H5' });
const leaders = (game: ReturnType<typeof play>) => game.view('far').leaders;

test('T11 nobody is announced until an announced objective is under way', () => {
  expect(leaders(play(RACE).order('a'))).toEqual([]);
});

test('T11 the bearer of the item is named to every crew and the Master, with its sector', () => {
  const game = holding();
  const fix = { near: cell('E5'), within: 1, carrying: 'Idol', turnsLeft: null };
  for (const to of ['a', 'b', 'far', null])
    expect(game.told(to, 'leader')).toEqual([{ type: 'leader', crew: 'A', ...fix }]);
  expect(leaders(game)).toEqual([{ crew: { name: 'A', number: 1 }, since: 1, ...fix }]);
});

test('T11 without `announce` the radio is silent', () => {
  const game = holding({ ships: { a: { goal: 'carry: Idol, to: H5' } } });
  expect([leaders(game), game.told('far', 'leader')]).toEqual([[], []]);
});

test('T11 the radio follows a leader under cloak, and speaks only when something has changed', () => {
  const game = holding().skipTo('a').order('a', { speed: 1, to: 'E4' });
  expect(game.told('far', 'leaderUpdate')).toEqual([]);
  game.skipTo('a').order('a', { speed: 3, to: 'B4', cloak: true });
  expect(game.told('far', 'leaderUpdate')).toMatchObject([{ near: cell('B5') }]);
});

test('T11 unloading takes its turns, which the radio counts down', () => {
  const game = unloading();
  expect(leaders(game)).toMatchObject([{ turnsLeft: 2 }]);
  expect(leaders(game.skipTo('a').order('a'))).toMatchObject([{ turnsLeft: 1 }]);
  expect(game.skipTo('a').order('a').world.ending?.winner).toBe('a');
  expect([game.ship('a').cargo, game.told('far', 'leaderStopped')]).toEqual([[], []]);
});

test.each([{ cloak: true }, { speed: 1, to: 'H4' }])('T11 unloading starts again after %j', (plan) => {
  expect(leaders(unloading().skipTo('a').order('a', plan))).toMatchObject([{ turnsLeft: null }]);
});

test('T11 an event can hasten the unloading, which keeps the turns already spent and always leaves one to play', () => {
  const game = unloading({ events: '{ when: { round: 3 }, then: { hasten: 9 } }' }).skipTo('a');
  expect([leaders(game)[0]?.turnsLeft, game.view('b').mission?.goal]).toMatchObject([1, { turns: 1 }]);
  expect(['b', 'far'].map((ship) => game.told(ship, 'hastened'))).toMatchObject([[{ amount: 1 }], []]);
  expect(game.told('b', 'newMission')).toEqual([]);
  expect(game.order('a').world.ending?.winner).toBe('a');
});

test.each([
  [true, 'a'],
  [false, undefined],
])(
  'T11 a hold with announce: %s is hastened only if it is announced, and has a turn left to play',
  (announce, winner) => {
    const ships = { a: { at: 'E5', goal: `hold: E5, turns: 5, announce: ${announce}` }, far: { at: 'Z26' } };
    const game = play({ ships, events: '{ when: { round: 3 }, then: { hasten: 3 } }' });
    game.order('a').skipTo('a').order('a').skipTo('a');
    expect(game.world.ending).toBeNull();
    expect(game.order('a').world.ending?.winner).toBe(winner);
  },
);

test('T11 a boarder takes the lead with the item, and the robbed crew’s count is lost at once', () => {
  const game = unloading().order('b', { speed: 2, dock: 'a', action: { type: 'board', contact: 'a' } });
  expect(game.told('far', 'leaderStopped')).toMatchObject([{ crew: 'A', carrying: 'Idol' }]);
  expect(leaders(game)).toMatchObject([{ crew: { name: 'B' }, turnsLeft: null }]);
  expect(game.view('a').mission?.goal).toMatchObject({ count: 0 });
});

test('T11 a leader that is shot down is stopped, near its wreck', () => {
  const weak = unloading({ ships: { a: { hull: 5 }, b: { limits: { phasers: 5 } } } }).order('b', {
    action: phasers(5, 'a'),
  });
  expect([leaders(weak), weak.told('far', 'leaderStopped')]).toMatchObject([[], [{ near: cell('H5') }]]);
});

test('T11 the radio does not say that a withdrawn leader has lost its item', () => {
  const game = holding();
  game.master({ type: 'remove', thing: 'a' });
  expect([leaders(game), game.told('far', 'leaderStopped')]).toMatchObject([[], [{ crew: 'A', carrying: null }]]);
});

test('T11 an item is announced before its step is due, a hold once it has begun, and anything else while it is due', () => {
  const early = holding({ ships: { a: { goal: `sequence: [{ reach: A1 }, { ${CARRY} }]` } } });
  expect(leaders(early)).toHaveLength(1);
  const hold = play(RACE, { ships: { a: { goal: 'hold: E5, turns: 4, announce: true' } } });
  expect([leaders(hold).length, leaders(hold.order('a'))[0]?.turnsLeft]).toEqual([0, 3]);
  const home = play(RACE, { ships: { a: { goal: 'sequence: [{ reach: E5 }, { reach: A1, announce: true }]' } } });
  expect([leaders(home).length, leaders(home.order('a')).length]).toEqual([0, 1]);
});

test('T11 an undo takes the announcement back', () => {
  const game = play(RACE);
  const before = game.world;
  game.order('a', { speed: 1, to: 'F5' }).take(undo(game.world, before, 'same'));
  expect(leaders(game)).toEqual([]);
});

test('T11 a paper crew has the announcement carried to it, but no walk is asked for what its next sheet will say', () => {
  const game = play(RACE, { broadcast: { bulletin: true } });
  game.master({ type: 'paper', ship: 'far', on: true });
  game.order('a', { speed: 1, to: 'F5' }).skipTo('a').order('a', { speed: 2, to: 'H5' });
  const carried = game.ship('far').uncarried.map(({ news }) => news.type);
  expect(carried.filter((type) => /leader|bulletin/.test(type))).toEqual(['leader']);
});

test.each([2, 5])('T11 in sectors of %i, a leader is within reach of its fix, and gives no more away', (sector) => {
  const heard = new Map<string, string>();
  for (let n = 0; n < 121; n++) {
    const at = { x: n % 11, y: Math.floor(n / 11) };
    const a = {
      at: cellName(at),
      cargo: ['Idol'],
      hull: 4 + (n % 7),
      goal: `carry: Idol, to: A${1 + (n % 9)}, turns: 2, announce: true`,
    };
    const game = play({
      ships: { a, blind: { at: 'K11', power: { radar: 0 } } },
      map: { width: 11, height: 11 },
      broadcast: { sector },
    });
    const [leader] = game.view('blind').leaders;
    expect(distance(leader.near, at)).toBeLessThanOrEqual(leader.within);
    const key = `${Math.floor(at.x / sector)} ${Math.floor(at.y / sector)}`;
    const bytes = JSON.stringify([game.view('blind'), game.told('blind')]);
    expect(bytes).toBe(heard.get(key) ?? bytes);
    heard.set(key, bytes);
  }
});

test('T11 the bulletin opens each round with the rounds left, the leaders and the author’s line', () => {
  const game = holding({ broadcast: { bulletin: true, lines: ['Calm'] }, table: { lastRound: 9 } }).skipTo('a');
  expect(game.told('far', 'bulletin')).toEqual([
    { type: 'bulletin', roundsLeft: 9, leaders: [], line: 'Calm' },
    { type: 'bulletin', roundsLeft: 8, leaders: ['A'], line: null },
  ]);
});

test('T11 a bulletin says that nobody leads, unless the scenario leaves the leaders out of it', () => {
  const read = [{}, { leaders: false }].map((more) => {
    const game = play(RACE, { broadcast: { bulletin: true, lines: ['Calm.'], ...more }, table: { lastRound: 9 } });
    return broadcastSentence(game.view('far').bulletin!, translator('en'));
  });
  expect(read).toEqual([
    'Bulletin: 9 rounds to play. No crew is reported near its goal. Calm.',
    'Bulletin: 9 rounds to play. Calm.',
  ]);
});

test('T11 the first bulletin names a crew that leads from the start', () => {
  const game = play(RACE, { broadcast: { bulletin: true }, ships: { a: { cargo: ['Idol'] } } });
  expect([game.told('far', 'leader').length, game.told('far', 'bulletin')]).toMatchObject([1, [{ leaders: ['A'] }]]);
});

test('T11 there is no bulletin unless the scenario asks for one, and none in practice', () => {
  expect(play(RACE).told('far', 'bulletin')).toEqual([]);
  const game = inLobby(RACE, { broadcast: { bulletin: true, lines: ['The idol is at F5'] } });
  game.master({ type: 'practise' });
  expect([game.told('far', 'bulletin'), game.view('far').bulletin]).toEqual([[], null]);
});

test('R1 the unloading is undone as the Master takes the item, and not by whatever happens next', () => {
  const game = unloading();
  expect(game.view('a').mission?.goal).toMatchObject({ count: 1 });
  game.master({ type: 'edit', thing: 'a', changes: { cargo: [] } });
  expect(game.view('a').mission?.goal).toMatchObject({ count: 0 });
});
