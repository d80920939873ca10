import { expect, test } from 'vitest';
import { type Plan, play, refusal } from '../../../support/rules/game.ts';

const THINGS = `{ id: vesta, kind: planet, at: G5, landingDamage: 1, cargo: [Gem] }, { id: port, kind: station, at: E7 },
  { id: spire, kind: unknown, at: E3 }, { id: idol, kind: artefact, name: Idol, at: C5 }`;
const sent = (goal: string) =>
  play({ ships: { a: { at: 'E5', cargo: ['Ore'], goal }, b: { at: 'E6' } }, things: THINGS });
const done = (game: ReturnType<typeof sent>) => game.view('a').mission?.done;

test.each<[string, Plan]>([
  ['reach: F5', { speed: 1, to: 'F5' }],
  ['orbit: vesta', { speed: 2, orbit: 'vesta' }],
  ['land: vesta', { speed: 2, land: 'vesta' }],
  ['dock: port', { speed: 2, dock: 'port' }],
  ['dock: spire', { speed: 2, dock: 'spire' }],
  ['dock: b', { speed: 1, dock: 'b' }],
  ['carry: Ore, to: F5', { speed: 1, to: 'F5' }],
  ['hold: E5, turns: 1', {}],
])('R14 %s is not met under cloak, the crew is told why, and dropping the cloak meets it', (goal, plan) => {
  const game = sent(goal).order('a', { ...plan, cloak: true });
  expect([done(game), game.told('a', 'hiddenFromGoal')]).toEqual([0, [{ type: 'hiddenFromGoal', cloaked: true }]]);
  expect(done(game.order('b').order('a'))).toBe(1);
});

test.each(['escort: b, to: E6', 'protect: b, turns: 1'])('R14 %s is not met under cloak', (goal) => {
  const game = sent(goal).order('a', { cloak: true });
  expect(done(game)).toBe(0);
  expect(done(game.order('b').order('a'))).toBe(1);
});

test.each(['reach: E7', 'hold: E7, turns: 1', 'carry: Ore, to: E7', 'protect: b, turns: 1', 'escort: b, to: E6'])(
  'R11 %s is not met from inside a station in that cell, but is just outside it',
  (goal) => {
    const game = sent(goal).order('a', { speed: 2, dock: 'port' });
    expect(done(game)).toBe(0);
    expect(done(game.order('b').order('a', { speed: 1, to: 'E7' }))).toBe(1);
  },
);

test('R11 an objective that names the station is met inside it', () => {
  expect(done(sent('hold: port, turns: 1').order('a', { speed: 2, dock: 'port' }))).toBe(1);
});

test('R14 one cloaked turn starts a hold again', () => {
  const game = sent('hold: E5, turns: 3');
  const counts = [false, false, true, false].map(
    (cloak) => game.order('a', { cloak }).order('b').view('a').mission?.goal,
  );
  expect(counts).toMatchObject([{ count: 1 }, { count: 2 }, { count: 0 }, { count: 1 }]);
});

test('R14 an artefact comes aboard only once the cloak is dropped', () => {
  const game = sent('dock: idol').order('a', { speed: 2, to: 'C5', cloak: true });
  expect([game.ship('a').cargo, done(game)]).toEqual([['Ore'], 0]);
  game.order('b').order('a');
  expect([game.ship('a').cargo, done(game)]).toEqual([['Ore', 'Idol'], 1]);
});

test.each<Plan>([
  { speed: 2, orbit: 'vesta', action: { type: 'beam', contact: 'vesta' } },
  { action: { type: 'deliver', contact: 'b', item: 'Ore' } },
])('R14 a cloaked ship can neither beam nor deliver: %j', (plan) => {
  expect(refusal(() => sent('survive: 9').order('a', { ...plan, cloak: true }))).toEqual({
    code: 'cloakedSendsNothing',
  });
});

test('R14 a cloaked ship that is elsewhere is told nothing', () => {
  expect(sent('reach: F5').order('a', { cloak: true }).told('a', 'hiddenFromGoal')).toEqual([]);
});
