import { expect, test } from 'vitest';
import { shortfalls } from '../../../src/simulator/fairness.ts';
import { reportPage } from '../../../src/simulator/report/page.ts';
import { simulate } from '../../../src/simulator/simulate.ts';
import { wilson } from '../../../src/simulator/statistics.ts';
import { translator } from '../../../src/words/translator.ts';
import { sector } from '../../support/rules/flight.ts';
import { setupOf } from '../../support/scenario.ts';

const trial = (scenario: string) => simulate({ setup: setupOf(scenario), games: 4, seed: 1, strength: 'veteran' });

test('the Wilson interval of 81 in 263 is 25.5% to 36.6%', () => {
  expect(wilson(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
});

test('a summary counts wins, rounds, contact, fights and strandings', () => {
  const ships = [
    'id: a, at: B2, mission: { goal: { all: [{ destroy: m }, { survive: 5 }] } }',
    'id: b, at: B4, energy: 0, mission: { goal: { judge: Sing } }',
    'id: m, control: master, at: C2, hull: 1',
  ];
  expect(trial(sector(ships))).toMatchObject({
    wins: { a: 4, b: 0 },
    unfinished: 0,
    medianRounds: 5,
    lengths: [0, 0, 0, 0, 0, 4],
    firstContact: { games: 4, medianRound: 1 },
    fights: { games: 4, total: 4 },
    strandings: 4,
  });
});

test('a game that ends on time is unfinished, even if a crew leads', () => {
  const leader = 'id: a, at: B2, mission: { goal: { all: [{ survive: 2 }, { judge: Sing }] } }';
  const summary = trial(sector([leader, 'id: b, at: T20, mission: { goal: { survive: 9 } }'], [], 5));
  expect(summary).toMatchObject({ wins: { a: 0 }, unfinished: 4, firstContact: { medianRound: null } });
  expect(shortfalls(summary).map(({ figure }) => figure)).toEqual([
    'winsTooSeldom',
    'winsTooSeldom',
    'unfinished',
    'short',
    'idleWins',
  ]);
});

test.each([
  [35, 65, 12, []],
  [34, 66, 30, ['winsTooSeldom', 'winsTooOften']],
  [48, 47, 31, ['long']],
  [47, 47, 11, ['unfinished', 'short']],
])('%i and %i wins in 100 games of %i rounds miss %j', (a, b, medianRounds, missed) => {
  const ships = [a, b].map((wins) => ({ id: String(wins), wins }));
  const summary = { ships, games: 100, unfinished: 100 - a - b, medianRounds, roles: [], idle: { won: 0 } };
  expect(shortfalls(summary).map(({ figure }) => figure)).toEqual(missed);
});

test('an author’s text stays text in the page', () => {
  const name = `name: '"><i>x</i>'`;
  const scenario = sector(
    [`id: a, ${name}, at: B2, mission: { goal: { orbit: p } }`],
    [`id: p, kind: planet, ${name}, at: C2`],
  );
  const page = reportPage({ ...setupOf(scenario), title: '</title><i>' }, trial(scenario), translator('it'));
  expect(page).toContain('&quot;&gt;&lt;i&gt;x');
  expect(page).not.toMatch(/<i>|NaN|undefined|Infinity/);
});

test('a ship with no name goes by its crew’s number in the page', () => {
  const ships = [
    'id: m, control: master, at: T20',
    'id: idler, at: T2',
    'id: zzyzx, at: B2, mission: { goal: { reach: C2 } }',
  ];
  const setup = setupOf(sector(ships));
  const page = reportPage(setup, simulate({ setup, games: 1, seed: 1, strength: 'veteran' }), translator('it'));
  expect(page).toContain('Equipaggio 2');
  expect(page).not.toContain('zzyzx');
});

test('fair shares for the ships do not hide an unfair role', () => {
  const ships = ['a', 'b'].map((id) => ({ id, wins: 50 }));
  const roles = [
    { id: 'spy', games: 100, wins: 80 },
    { id: 'mole', games: 40, wins: 20 },
  ];
  const summary = { ships, roles, games: 100, unfinished: 0, medianRounds: 20, idle: { won: 0 } };
  expect(shortfalls(summary)).toEqual([{ figure: 'winsTooOften', role: 'spy' }]);
});
