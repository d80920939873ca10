import { describe, expect, test } from 'vitest';
import { STRENGTHS } from '../../../src/rules/model/control.ts';
import { flight, sector } from '../../support/rules/flight.ts';

const OTHERS = [
  'id: barge, control: master, class: freighter, at: L3, energy: 100, cargo: [Codes], power: { shields: 1 }',
  'id: mule, control: master, at: D5, orders: { trade: [depot, home] }',
];
const THINGS = [
  'id: home, kind: planet, at: E4, charted: true',
  'id: depot, kind: station, at: P12, charted: true',
  'id: far, kind: planet, at: Q17, cargo: [Ore]',
  'id: hulk, kind: wreck, at: C15, cargo: [Log]',
  'id: ghost, kind: derelict, at: J14',
  'id: idol, kind: artefact, name: Idol, at: S3',
];
const GOALS = [
  '{ reach: T20 }',
  '{ orbit: far }',
  '{ land: far, near: P15 }',
  '{ dock: depot }',
  '{ dock: barge, near: M4 }',
  '{ scan: hulk }',
  '{ talk: barge }',
  '{ beam: far, near: P15 }',
  '{ board: hulk, near: D13 }',
  '{ board: ghost, near: J12 }',
  '{ board: barge, near: M4 }',
  '{ destroy: barge, near: M4 }',
  '{ carry: Ore, to: depot, near: P15 }',
  '{ carry: Log, to: A1 }',
  '{ carry: Idol, to: barge, near: Q4 }',
  '{ carry: Codes, to: home, near: M4 }',
  '{ escort: mule, to: depot }',
  '{ protect: mule, turns: 6 }',
  '{ hold: home, turns: 4 }',
  '{ hold: K9, turns: 4 }',
  '{ gather: 400 }',
  '{ give: 600, to: barge, near: M4 }',
  '{ give: 50 }',
  '{ survive: 30 }',
  '{ power: { shields: 6, turrets: 6 } }',
  '{ any: [{ judge: Sing }, { reach: K9 }] }',
  '{ all: [{ survive: 12 }, { reach: T1 }, { dock: depot }] }',
  '{ sequence: [{ reach: T20 }, { reach: A1 }, { reach: T20 }, { reach: A1 }] }',
  '{ atLeast: 2, of: [{ judge: Sing }, { reach: K9 }, { orbit: home }] }',
];

describe.each(STRENGTHS)('a crew of %ss', (strength) => {
  // Cadets fly no faster than a trader, and may lose the ship that they escort.
  test.each(GOALS.filter((goal) => strength !== 'cadet' || !goal.includes('escort')))('completes %s', (goal) => {
    const scenario = sector([`id: a, at: B2, mission: { goal: ${goal} }`, ...OTHERS], THINGS, 70);
    for (const seed of [1, 2]) expect(flight(scenario, strength, seed).end.finishers).toEqual(['a']);
  });
});

test('a hint shortens the search', () => {
  const rounds = (goal: string) => flight(sector([`id: a, at: B2, mission: { goal: ${goal} }`], THINGS)).end.round;
  expect(rounds('{ scan: idol, near: R4 }')).toBeLessThan(rounds('{ scan: idol }'));
});

test('in a crowd, a wreck’s hold is scanned before any ship’s is scanned again', () => {
  const crowd = Array.from({ length: 10 }, (_, n) => `id: s${n}, control: master, at: ${'IJKLM'[n % 5]}${9 + (n % 2)}`);
  const seeker =
    'id: a, at: K11, power: { radar: 5 }, mission: { goal: { carry: Log, to: K11, near: K11, within: 1 } }';
  const { told } = flight(sector([seeker, ...crowd], ['id: hulk, kind: wreck, at: K12, cargo: [Log]']));
  const holds = told('a', 'scanned').flatMap(({ topic, target }) => (topic === 'cargo' ? target : []));
  const before = holds.slice(0, holds.findIndex(({ kind }) => kind === 'wreck') + 1).map(({ id }) => id);
  expect(before.length).toBeGreaterThan(1);
  expect(before).toEqual([...new Set(before)]);
});
