import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARTY } from '../../../src/protocol/limits.ts';
import { occasionSchema } from '../../../src/protocol/occasion.ts';
import type { Gathering } from '../../../src/protocol/planning.ts';
import { type Candidate, proposalsFor } from '../../../src/simulator/planning/proposals.ts';
import { atOnce } from '../../../src/store/slices.ts';
import { minutesBefore, PLAYERS, type Players } from '../../../src/views/occasion.ts';

/** Each crew adds `aCrew` minutes, and the brisk pace takes a fifth off. */
function card(name: string, min: number, max: number, aCrew: number, suits: Players): Candidate {
  const numbers = Array.from({ length: max - min + 1 }, (_, n) => min + n);
  const minutesByCrews = Object.fromEntries(numbers.map((n) => [n, { classic: n * aCrew, brisk: n * aCrew * 0.8 }]));
  return { name, crewRange: { min, max }, minutesByCrews, pace: 'classic', suits, guided: false };
}

const CARDS = [
  { ...card('lesson', 1, 1, 10, 'children'), guided: true },
  card('duel', 2, 2, 12, 'newcomers'),
  card('relic', 3, 6, 10, 'newcomers'),
  card('traitor', 3, 6, 11, 'experienced'),
  card('gentle', 2, 8, 8, 'children'),
  card('race', 5, 12, 10, 'newcomers'),
];
const SATURDAY: Gathering = { people: 17, rooms: 4, minutes: 120, players: 'newcomers' };
const best = (changes: Partial<Gathering> = {}) => atOnce(proposalsFor({ ...SATURDAY, ...changes }, CARDS))[0];
const parts = (changes: Partial<Gathering>) => best(changes).plan.timetable.map(({ part }) => part);

test('17 first-timers with 4 rooms and 2 hours are a Master and four crews of four, taught before they play', () => {
  expect(best()).toMatchObject({ scenario: 'relic', crews: 4, computerCrews: 0, pace: 'brisk', hasMaster: true });
  expect(best().plan.sizes).toEqual([4, 4, 4, 4]);
  expect(parts({}).slice(0, 5)).toEqual(['joining', 'briefing', 'practice', 'game', 'debrief']);
});

test('children get what suits them, with their whole minute, and old hands get no lesson', () => {
  const forChildren = atOnce(proposalsFor({ ...SATURDAY, players: 'children' }, CARDS));
  expect(forChildren).toMatchObject([{ scenario: 'gentle', pace: 'classic', crews: 4, isHarder: false }]);
  expect(best({ players: 'experienced' }).scenario).toBe('traitor');
  expect(parts({ players: 'experienced' })).toEqual([
    'joining',
    'game',
    'debrief',
    'interval',
    'secondGame',
    'debrief',
  ]);
});

test('rooms are left empty before crews fall below three, and a lone room gets a computer rival', () => {
  expect(best({ people: 10, rooms: 8 }).plan.sizes).toEqual([3, 3, 3]);
  expect(best({ people: 6, rooms: 1 })).toMatchObject({ crews: 2, computerCrews: 1, plan: { sizes: [5] } });
  expect(best({ people: 3 })).toMatchObject({ hasMaster: false, computerCrews: 1, plan: { sizes: [3] } });
});

test('with too little time, the nearest evening says by how much it misses', () => {
  const [only, ...others] = atOnce(proposalsFor({ ...SATURDAY, minutes: 20 }, CARDS));
  expect(only.spareMinutes).toBeLessThan(0);
  expect(only.cutMinutes).toBeGreaterThan(0);
  expect(others).toEqual([]);
});

test('any gathering gets a proposal that seats everybody evenly, adds up, and can be stored', () => {
  const within = ({ least, most }: { least: number; most: number }) => fc.integer({ min: least, max: most });
  const gatherings = fc.record({
    people: within(PARTY.people),
    rooms: within(PARTY.rooms),
    minutes: within(PARTY.minutes),
    players: fc.constantFrom(...PLAYERS),
  });
  const isSound = (asked: Gathering) => {
    const proposals = atOnce(proposalsFor(asked, CARDS));
    expect(proposals.length).toBeGreaterThan(0);
    for (const { scenario, plan, hasMaster, crews, computerCrews, spareMinutes } of proposals) {
      const { crewRange, guided } = CARDS.find(({ name }) => name === scenario)!;
      expect(guided).toBe(false);
      expect(plan.sizes.reduce((sum, size) => sum + size, Number(hasMaster))).toBe(asked.people);
      expect(Math.max(...plan.sizes) - Math.min(...plan.sizes)).toBeLessThanOrEqual(1);
      expect(plan.sizes.length).toBeLessThanOrEqual(asked.rooms);
      expect(plan.sizes.length + computerCrews).toBe(crews);
      expect(crews >= crewRange.min && crews <= crewRange.max).toBe(true);
      expect(minutesBefore(plan.timetable) + spareMinutes).toBe(asked.minutes);
      expect(occasionSchema.shape.plan.safeParse(plan).error).toBeUndefined();
    }
  };
  fc.assert(fc.property(gatherings, isSound), { seed: 1, numRuns: 200 });
});
