import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { QUIRKS } from '../../../src/rules/model/contacts.ts';
import { AIMED_TASKS, objectivesOf } from '../../../src/rules/missions/goals.ts';
import { cellName, distance, parseCell } from '../../../src/rules/model/space.ts';
import { inLanguage, LANGUAGES } from '../../../src/rules/model/text.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { FAIR } from '../../../src/simulator/fairness.ts';
import { simulate } from '../../../src/simulator/simulate.ts';

const EVENINGS = shippedScenarios()
  .map(({ name, text }) => ({ name, ...readScenario(text) }))
  .filter(({ setup }) => !setup.guided);

const crewsOf = ({ ships }) => ships.filter(({ mission }) => mission);
const effectsOf = ({ twists = [] }) => twists.flatMap(({ effects }) => effects);
const createdIn = (setup) => effectsOf(setup).flatMap(({ thing }) => thing ?? []);
const thingsOf = (setup) => [...setup.ships, ...setup.things, ...createdIn(setup)];
const goalsOf = (setup) => [...setup.ships, ...effectsOf(setup)].flatMap(({ mission }) => mission?.goal ?? []);
const partsOf = (goal) => [goal, ...(goal.goals ?? []).flatMap(partsOf)];

function unused(find, types) {
  const used = new Set(EVENINGS.flatMap(({ setup }) => find(setup)).map((found) => found?.type));
  return types.filter((type) => !used.has(type));
}

describe('between them the evenings', () => {
  test('seat 2 to 8 crews, for under half an hour to over an hour', () => {
    expect(EVENINGS.map(({ setup }) => crewsOf(setup).length).toSorted((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 8]);
    const minutes = EVENINGS.flatMap((evening) => evening.minutes ?? []);
    expect(Math.min(...minutes)).toBeLessThanOrEqual(25);
    expect(Math.max(...minutes)).toBeGreaterThanOrEqual(70);
  });

  test('use every kind of goal', () => {
    const tasks = 'reach carry escort protect hold gather give survive power judge all any sequence atLeast';
    expect(unused((setup) => goalsOf(setup).flatMap(partsOf), [...AIMED_TASKS, ...tasks.split(' ')])).toEqual([]);
  });

  test('use every effect', () => {
    const effects = 'message reveal damage energy item mission hasten create move remove orders clock prompt';
    expect(unused(effectsOf, effects.split(' '))).toEqual([]);
  });

  test('use every ready-made object', () => {
    expect(unused((setup) => thingsOf(setup).map(({ quirk }) => quirk), QUIRKS)).toEqual([]);
  });

  test('use every standing order', () => {
    const given = (setup) => [...thingsOf(setup), ...effectsOf(setup)].map(({ orders }) => orders);
    expect(unused(given, ['hold', 'flee', 'hunt', 'guard', 'patrol', 'trade'])).toEqual([]);
  });
});

describe.each(EVENINGS)('$name', ({ setup, minutes }) => {
  test('is finished by computer crews, in about the time that it states', () => {
    // A fight over one prize may be short or long, so its median takes more games.
    const games = setup.broadcast ? 60 : 12;
    const { unfinished, medianRounds, medianMinutes } = simulate({ setup, games, seed: 1, strength: 'veteran' });
    expect(unfinished).toBeLessThanOrEqual(1);
    expect(medianRounds).toBeGreaterThanOrEqual(FAIR.rounds[0]);
    expect(medianRounds).toBeLessThanOrEqual(FAIR.rounds[1]);
    const stated = minutes ?? medianMinutes;
    expect(Math.abs(medianMinutes - stated)).toBeLessThanOrEqual(stated / 4);
  });

  test('leaves to the Master’s judgement only what can also be done without it', () => {
    const parts = goalsOf(setup).flatMap(partsOf);
    const choices = parts.filter(({ type, goals }) => type === 'any' && goals.some((goal) => goal.type !== 'judge'));
    const optional = choices.flatMap(({ goals }) => goals);
    expect(parts.filter((part) => part.type === 'judge' && !optional.includes(part))).toEqual([]);
  });

  test.each(crewsOf(setup))('briefs $id in a screenful, with the same cells in both languages', ({ mission }) => {
    const briefings = LANGUAGES.map((language) => inLanguage(mission.briefing, language));
    const [first, second] = briefings.map((briefing) => briefing.match(/\b[A-Z]\d+\b/g));
    expect(first).toEqual(second);
    for (const briefing of briefings) expect(briefing.length).toBeLessThanOrEqual(450);
  });

  test.each(crewsOf(setup))('tells $id truly where to search', ({ mission }) => {
    const briefing = inLanguage(mission.briefing, 'en');
    for (const [, cells, cell] of briefing.matchAll(/within (\d) cells of ([A-Z]\d+)/g)) {
      const hinted = objectivesOf(mission.goal).filter(({ near }) => near && cellName(near) === cell);
      const sought = thingsOf(setup).filter(({ id, quirk }) =>
        hinted.some(({ target, to, item }) =>
          quirk?.item ? quirk.item.en === item?.en : id === (target ?? to?.target),
        ),
      );
      expect(Math.min(...sought.map(({ at }) => distance(at, parseCell(cell))))).toBeLessThanOrEqual(Number(cells));
    }
  });
});
