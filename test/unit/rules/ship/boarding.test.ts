import { expect, test } from 'vitest';
import { rolesHeld } from '../../../../src/table/drafts.ts';
import { phasers, type Plan, play, refusal, SURE_HITS } from '../../../support/rules/game.ts';

const sector = (b = {}, rest = {}) =>
  play({
    ships: { a: { at: 'E5', energy: 203 }, b: { at: 'E5', cargo: ['Codes'], ...b }, c: { at: 'F5' } },
    things: {
      hulk: { kind: 'wreck', at: 'E5' },
      vesta: { kind: 'planet', at: 'E5' },
      vault: { kind: 'unknown', at: 'E6', cargo: ['Relic'] },
    },
    ...rest,
  });
const board = (contact: string): Plan => ({ action: { type: 'board', contact } });
const beam = (contact: string): Plan => ({ action: { type: 'beam', contact } });
const SHIELDED = { power: { shields: 1, radar: 1 } };

function aboard(b = {}, rest = {}) {
  const game = sector(b, rest).order('a', board('b'));
  game.master({ type: 'permit', request: game.request, officers: ['navigator', 'explorer'] });
  return game;
}

test('T6 boarding needs the same cell, after the move', () => {
  expect(refusal(() => sector().order('a', board('c')))).toEqual({ code: 'notSameCell' });
  expect(sector().order('a', { speed: 1, to: 'F5', ...board('c') }).queue).toMatchObject([{ kind: 'boarding' }]);
});

test.each([
  ['a wreck', 'hulk', {}, 'permission'],
  ['a ship with shields 0', 'b', {}, 'permission'],
  ['a shielded ship with hull 3', 'b', { ...SHIELDED, hull: 3 }, 'permission'],
  ['a shielded ship with hull 4 only if it agrees', 'b', { ...SHIELDED, hull: 4 }, 'consent'],
])('T6 it succeeds against %s', (_, target, b, stage) => {
  expect(sector(b).order('a', board(target)).view('a').party?.stage).toBe(stage);
});

test('T6 it succeeds against a pod', () => {
  const game = sector()
    .skipTo('b')
    .order('b', { action: { type: 'abandon' } });
  expect(game.skipTo('a').order('a', board('b')).view('a').party?.stage).toBe('permission');
});

test.each([
  [true, [{ kind: 'boarding' }]],
  [false, []],
])('T6 the host’s crew is asked, and only if it agrees (%s) does it go to the Master', (agree, queue) => {
  const game = sector(SHIELDED).order('a', board('b'));
  expect([game.queue, game.view('b').visitors]).toMatchObject([[], [{ from: { name: 'A' }, stage: 'consent' }]]);
  game.crew('b', { type: 'admit', contact: 'a', agree });
  expect(game.queue).toMatchObject(queue);
  expect(refusal(() => game.crew('b', { type: 'admit', contact: 'a', agree }))).toEqual({ code: 'nobodyAtTheHatch' });
});

test.each([{ control: 'master' }, { control: 'computer' }])(
  'T6 the Master’s consent for a host (%j) sends nobody: the Master is then asked who goes',
  (host) => {
    const game = sector({ ...SHIELDED, ...host }).order('a', board('b'));
    const consent = { type: 'permit', request: game.request } as const;
    game.master(consent);
    expect([game.queue, game.view('a').party]).toMatchObject([[{ kind: 'boarding' }], { stage: 'permission' }]);
    expect(refusal(() => game.master(consent))).toEqual({ code: 'unknownRequest' });
    game.master({ type: 'permit', request: game.request, officers: ['engineer'] });
    expect(game.view('a').party).toMatchObject({ stage: 'away', officers: ['engineer'] });
  },
);

test('T6 a host that has not agreed by the boarders’ next turn has refused', () => {
  const game = sector(SHIELDED).order('a', board('b')).skipTo('a');
  expect([game.view('a').party, game.view('b').visitors]).toEqual([null, []]);
});

test('T6 a party beams to the planet orbited or landed on, or the object alongside, and nowhere else', () => {
  expect(refusal(() => sector().order('a', beam('vesta')))).toEqual({ code: 'notMooredThere' });
  for (const plan of [
    { orbit: 'vesta', ...beam('vesta') },
    { land: 'vesta', ...beam('vesta') },
    { dock: 'hulk', ...beam('hulk') },
  ]) {
    expect(sector().order('a', plan).queue).toMatchObject([{ kind: 'boarding', mode: 'beam' }]);
  }
});

test.each([board('hulk'), { orbit: 'vesta', ...beam('vesta') }])('T6 either counts as transporter use: %j', (plan) => {
  const { reading } = sector().order('a', plan).crew('c', { type: 'scan', contact: 'a', topic: 'transporter' });
  expect(reading).toEqual({ transporter: true });
});

test('T6 nobody changes room until the Master permits it, and the Master may deny it', () => {
  const game = sector().order('a', board('b'));
  expect([game.view('a').party?.officers, game.view('b').visitors]).toEqual([[], []]);
  game.master({ type: 'deny', request: game.request });
  expect([game.view('a').party, game.told('b', 'boarded')]).toEqual([null, []]);
});

test('T6 a crew’s view says that its party is out until the Master rules', () => {
  const game = sector().order('a', board('b'));
  expect([game.view('a').ship.partyOut, game.view('b').ship.partyOut]).toEqual([true, false]);
  game.master({ type: 'deny', request: game.request });
  expect(game.view('a').ship.partyOut).toBe(false);
});

test('T6 the Master names who goes, the host is warned, and play goes on with their seats open', () => {
  const game = aboard();
  const engineer = { id: '1', token: '', roles: ['engineer' as const], title: null };
  expect(game.told('b', 'boarded')).toMatchObject([{ from: { name: 'A' }, officers: ['navigator', 'explorer'] }]);
  expect(rolesHeld(game.world, 'a', engineer)).toEqual(['engineer', 'navigator', 'explorer']);
  expect(game.order('b').order('c').order('a').view('a').party?.stage).toBe('away');
});

test('T6 a ship has one party out at a time', () => {
  expect(refusal(() => aboard().skipTo('a').order('a', board('hulk')))).toEqual({ code: 'partyAlreadyOut' });
});

test.each([
  ['cargo', { cargo: ['Codes'], energy: 200 }, { cargo: [], energy: 500, hull: 12 }],
  ['energy', { cargo: [], energy: 205 }, { cargo: ['Codes'], energy: 495, hull: 12 }],
  ['sabotage', { cargo: [], energy: 200 }, { energy: 500, hull: 7 }],
  ['repelled', { cargo: [], energy: 200 }, { cargo: ['Codes'], energy: 500, hull: 12 }],
] as const)('T6 the Master rules %s, and calls the party back', (outcome, a, b) => {
  const game = aboard();
  game.master({ type: 'rule', request: game.request, outcome, amount: 5 });
  expect([game.ship('a'), game.ship('b')]).toMatchObject([a, b]);
  expect([game.view('a').party, game.view('b').visitors, game.queue]).toEqual([null, [], []]);
});

test('T6 the Master is prompted if either ship leaves or dies', () => {
  const prompted = [{ kind: 'ruling', parted: true }];
  expect(aboard().queue).toMatchObject([{ kind: 'ruling', parted: false }]);
  expect(aboard().order('b', { speed: 1, to: 'D5' }).queue).toMatchObject(prompted);
  expect(aboard().skipTo('a').order('a', { speed: 1, to: 'D5' }).queue).toMatchObject(prompted);
  const frail = aboard({ hull: 2 }, { tuning: SURE_HITS }).skipTo('c');
  expect(frail.order('c', { action: phasers(2, 'b') }).queue).toMatchObject(prompted);
});

test('T6 collecting an item needs no ruling', () => {
  const game = sector().order('a', { speed: 1, dock: 'vault', ...beam('vault') });
  expect([game.ship('a').cargo, game.thing('vault')?.cargo, game.view('a').party]).toEqual([['Relic'], [], null]);
});

test('T6 left to the computer, dice decide and nobody moves', () => {
  const games = Array.from({ length: 20 }, (_, seed) => sector({}, { seed, table: { boarding: 'auto' } }));
  const told = games.flatMap((game) => game.order('a', board('b')).automate().told('a'));
  const outcomes = told.flatMap((news) => (news.type === 'partyBack' ? [news.outcome] : []));
  expect(outcomes).toHaveLength(20);
  expect(new Set(outcomes)).toEqual(new Set(['repelled', 'cargo']));
  expect(told.filter(({ type }) => type === 'partyLeft')).toEqual([]);
});
