import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { QUIRKS } from '../../../src/rules/model/contacts.ts';
import { AIMED_TASKS, objectivesOf } from '../../../src/rules/missions/goals.ts';
import { cellName, distance, parseCell } from '../../../src/rules/model/space.ts';
import { inLanguage, LANGUAGES } from '../../../src/rules/model/text.ts';
import { readGames, readScenario } from '../../../src/scenario/read.ts';
import { FAIR } from '../../../src/simulator/fairness.ts';
import { trialOf } from '../../../src/simulator/redraw.ts';
import { simulate } from '../../../src/simulator/simulate.ts';

/** A few of a file's games, for each number of crews. */
function setupsOf(text: string) {
  const { crewRange, game } = readGames(text);
  const sizes = Array.from({ length: crewRange.max - crewRange.min + 1 }, (_, n) => crewRange.min + n);
  return sizes.flatMap((crews) => [1, 2, 3].map((seed) => game({ crews, seed: 10 * crews + seed }).setup));
}

const EVENINGS = shippedScenarios()
  .map(({ name, text }) => ({ name, text, read: readScenario(text), setups: setupsOf(text) }))
  .filter(({ read }) => !read.setup.guided);

const crewsOf = ({ ships }) => ships.filter(({ mission }) => mission);
const effectsOf = ({ twists = [] }) => twists.flatMap(({ effects }) => effects);
const createdIn = (setup) => effectsOf(setup).flatMap(({ thing }) => thing ?? []);
const thingsOf = (setup) => [...setup.ships, ...setup.things, ...createdIn(setup)];
const goalsOf = (setup) => [...setup.ships, ...effectsOf(setup)].flatMap(({ mission }) => mission?.goal ?? []);
const partsOf = (goal) => [goal, ...(goal.goals ?? []).flatMap(partsOf)];

function unused(find, types) {
  const used = new Set(EVENINGS.flatMap(({ setups }) => setups.flatMap(find)).map((found) => found?.type));
  return types.filter((type) => !used.has(type));
}

describe('between them the evenings', () => {
  test.each([
    [[3, 4, 5, 6], 5],
    [[2, 7, 8], 2],
    [[9, 10, 11, 12], 1],
  ])('give a party of %j crews at least %i to choose from', (sizes, least) => {
    const choices = (crews: number) =>
      EVENINGS.filter(({ read }) => read.crewRange.min <= crews && crews <= read.crewRange.max);
    expect(Math.min(...sizes.map((crews) => choices(crews).length))).toBeGreaterThanOrEqual(least);
  });

  test('last from half an hour to over an hour', () => {
    const minutes = EVENINGS.flatMap(({ read }) => read.minutes ?? []);
    expect(Math.min(...minutes)).toBeLessThanOrEqual(30);
    expect(Math.max(...minutes)).toBeGreaterThanOrEqual(60);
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

describe.each(EVENINGS)('$name', ({ text, read, setups }) => {
  const missions = setups.flatMap((setup) => crewsOf(setup).map(({ mission }) => ({ setup, ...mission })));

  test('is finished by computer crews in about the time that it states, with no sure winner', () => {
    const summary = simulate({ ...trialOf(text, read), games: 24, seed: 1, strength: 'veteran' });
    const { unfinished, medianMinutes, ships, roles, idle } = summary;
    expect(unfinished).toBeLessThanOrEqual(3);
    expect(idle.won).toBe(0);
    // So few games show only a gross imbalance. `npm run balance` measures fairness.
    const tooSure = FAIR.share[1] / ships.length + 0.15;
    expect([...ships, ...roles].filter(({ low }) => low > tooSure).map(({ id }) => id)).toEqual([]);
    const stated = read.minutes ?? medianMinutes;
    expect(Math.abs(medianMinutes - stated)).toBeLessThanOrEqual(stated / 3);
  });

  test('leaves to the Master’s judgement only what can also be done without it', () => {
    const parts = setups.flatMap(goalsOf).flatMap(partsOf);
    const choices = parts.filter(({ type, goals }) => type === 'any' && goals.some((goal) => goal.type !== 'judge'));
    const optional = choices.flatMap(({ goals }) => goals);
    expect(parts.filter((part) => part.type === 'judge' && !optional.includes(part))).toEqual([]);
  });

  test('briefs each crew in a screenful, with the same cells in both languages', () => {
    for (const { briefing } of missions) {
      const briefings = LANGUAGES.map((language) => inLanguage(briefing, language));
      const [first, second] = briefings.map((words) => words.match(/\b[A-Z]\d+\b/g));
      expect(first).toEqual(second);
      expect(briefings.filter((words) => words.length > 450)).toEqual([]);
    }
  });

  test('briefs each crew with one action to a line', () => {
    const joined = /^\d\. .*(?: and (?:stay|land|work)| e (?:resta|atterra|lavora)te|\. (?:Bargain|Trattate))/gm;
    const briefings = missions.flatMap(({ briefing }) => LANGUAGES.map((language) => inLanguage(briefing, language)));
    expect(briefings.flatMap((words) => words.match(joined) ?? [])).toEqual([]);
  });

  test('has its bulletin speak of leaders only if it announces any', () => {
    for (const setup of setups) {
      const announces = goalsOf(setup).some((goal) => objectivesOf(goal).some(({ announce }) => announce));
      expect(setup.broadcast.leaders ?? true).toBe(announces);
    }
  });

  test('tells each crew truly where to search', () => {
    for (const { setup, briefing, goal } of missions) {
      const words = inLanguage(briefing, 'en');
      for (const [, cells, cell] of words.matchAll(/within (\d) cells of ([A-Z]\d+)/g)) {
        const hinted = objectivesOf(goal).filter(({ near }) => near && cellName(near) === cell);
        const sought = thingsOf(setup).filter(({ id, quirk, cargo = [] }) =>
          hinted.some(
            ({ target, to, item }) =>
              [target, to?.target].includes(id) || [quirk?.item, ...cargo].some((one) => one && one.en === item?.en),
          ),
        );
        const nearest = Math.min(...sought.map(({ at }) => distance(at, parseCell(cell))));
        expect(nearest).toBeLessThanOrEqual(Number(cells));
      }
    }
  });
});
