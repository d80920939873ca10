import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { WISHES } from '../../../src/protocol/limits.ts';
import { type Goal, objectivesOf } from '../../../src/rules/missions/goals.ts';
import type { Setup } from '../../../src/rules/model/setup.ts';
import { type Cell, cellName, distance } from '../../../src/rules/model/space.ts';
import { inLanguage, TEXT_LANGUAGES } from '../../../src/rules/model/text.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { balanceFor } from '../../../src/simulator/generator/balance.ts';
import { CALLINGS, DEEDS } from '../../../src/simulator/generator/callings.ts';
import { castRoles } from '../../../src/simulator/generator/cast.ts';
import { generateScenario, writeScenario } from '../../../src/simulator/generator/generate.ts';
import { luckOf } from '../../../src/simulator/generator/luck.ts';
import { plotOf, plotsFor } from '../../../src/simulator/generator/plots.ts';
import { minutesFor } from '../../../src/simulator/minutes.ts';
import { median } from '../../../src/simulator/statistics.ts';
import { soundScenario } from '../../support/scenario.ts';
import { newFolder, plancia, removeFolder } from '../../support/server/server.ts';

/** For each number of crews, which has seeds of its own. */
const SEEDS = Number(process.env.PLANCIA_SEEDS ?? 3);
const CREWS = Array.from({ length: WISHES.crews.most - 1 }, (_, n) => n + 2);
const MINUTES = [undefined, 10, 45, 90, 600];
/** For the three steps of the shortest briefing, and for each further one. */
const LONGEST_BRIEFING = { shortest: 460, further: 70 };

function gameOf(text: string, seed: number): Setup {
  const read = readScenario(text, { seed });
  if ('faults' in read) throw new Error(`${text.split('\n')[0]}: ${JSON.stringify(read.faults)}`);
  return read.setup;
}

function crewsOf({ ships }: Setup) {
  return ships.filter(({ control }) => control !== 'master');
}

/** What a mission asks, leaving out where: each step's deed, and the kind of place that it ends at. */
function shapeOf({ things }: Setup, goal: Goal): string {
  const steps = objectivesOf(goal).filter(({ within }) => !within);
  const last = steps.at(-1)!;
  const end = things!.find(({ id }) => last.type === 'carry' && 'target' in last.to && id === last.to.target);
  const deeds = steps.map((step) => step.type);
  return [...deeds, end ? end.kind === 'planet' : 'space'].join();
}

/** How many unlike missions a game has, each of which must be well made. */
function missionsIn(text: string, seed: number) {
  const setup = gameOf(text, seed);
  const missions = crewsOf(setup).map(({ mission }) => mission!);
  const sites = missions.map(({ goal }) => {
    const search = objectivesOf(goal).find(({ within }) => within)!;
    const site = setup.things!.find(({ id }) => 'target' in search && id === search.target)!;
    expect(distance(search.near!, site.at)).toBeLessThanOrEqual(search.within!);
    return site;
  });
  for (const language of TEXT_LANGUAGES) {
    expect(JSON.stringify(inLanguage(setup, language))).not.toMatch(/\{\{|\$\w|undefined/);
    for (const [n, { briefing, goal }] of missions.entries()) {
      const words = inLanguage(briefing!, language);
      const steps = objectivesOf(goal).length;
      expect(words).toBe(words.slice(0, LONGEST_BRIEFING.shortest + LONGEST_BRIEFING.further * (steps - 3)));
      expect(words.match(/^\d\. /gm)).toHaveLength(steps);
      expect(sites.filter(({ name }) => words.includes(inLanguage(name!, language)))).toEqual([sites[n]]);
    }
  }
  expect([...setup.ships, ...setup.things!].filter(({ name }) => !name)).toEqual([]);
  expect(setup.ships.filter(({ control, voice }) => control === 'master' && !voice)).toEqual([]);
  return new Set(missions.map(({ goal }) => shapeOf(setup, goal!))).size;
}

test.each(CREWS)(
  `with %i crews, the scenarios of ${SEEDS} seeds pass the check, with true hints, short briefings and missions of unlike shapes`,
  (crews) => {
    for (let seed = crews * SEEDS; seed < (crews + 1) * SEEDS; seed++) {
      // A crowd has five errands and two aims to share, and a traitor has an aim of its own.
      const shapes = Math.min(crews, plotOf(crews, seed).id === 'traitor' ? 11 : 10);
      expect(missionsIn(writeScenario({ crews, seed, minutes: MINUTES[seed % MINUTES.length] }), seed)).toBe(shapes);
    }
  },
  60_000 + SEEDS * 3000,
);

test.each([2, 3, 4, 6, 12])(
  'with %i crews, nothing starts on top of anything else, and a mark is empty and in no cloud',
  (crews) => {
    for (let seed = 0; seed < plotsFor(crews).length; seed++) {
      const setup = gameOf(writeScenario({ crews, seed }), seed);
      const clouds = setup.things!.flatMap(({ at, quirk }) => (quirk?.type === 'nebula' ? { at, ...quirk } : []));
      const solid = [...setup.ships, ...setup.things!.filter(({ quirk }) => quirk?.type !== 'nebula')].map(
        ({ at }) => at,
      );
      const marks = crewsOf(setup)
        .flatMap(({ mission }) => objectivesOf(mission!.goal))
        .flatMap((step) =>
          step.type === 'reach' ? step.at : step.type === 'carry' && 'at' in step.to ? step.to.at : [],
        );
      const hidden = (cell: Cell) => clouds.some(({ at, radius }) => distance(at, cell) <= radius);
      expect(clouds).toHaveLength(crews > 2 ? Math.min(crews, 6) : 0);
      const boats = setup.things!.filter(({ quirk }) => quirk?.type === 'derelict');
      expect(boats.filter(({ at }) => hidden(at))).toHaveLength(2 * clouds.length);
      expect(new Set(solid.map((cell) => cellName(cell))).size).toBe(solid.length);
      expect(marks.filter((mark) => hidden(mark) || solid.some((cell) => distance(cell, mark) === 0))).toEqual([]);
    }
  },
  60_000,
);

test.each(CREWS)('with %i crews, eight seeds running give eight plots', (crews) => {
  expect(new Set(Array.from({ length: 8 }, (_, n) => plotOf(crews, 41 + n))).size).toBe(8);
});

test.each(plotsFor(4).map(({ id }, seed) => ({ id, seed })))(
  'the $id plot is sound at its longest, is won by computer crews, and never by idle ones',
  ({ seed }) => {
    for (const crews of [4, 6]) expect(missionsIn(writeScenario({ crews, minutes: 600, seed }), seed)).toBe(crews);
    const setup = gameOf(writeScenario({ crews: 4, seed }), seed);
    const games = [1, 2].map((dice) => playGame(setup, dice, () => DOCTRINES.veteran));
    expect(games.some(({ winner, acts }) => winner !== null && acts.length >= 3)).toBe(true);
    expect(playGame(setup, seed, null).leader).toBeNull();
  },
  60_000,
);

test('a crew that must make two stops keeps the prize after the first, and wins at the second', () => {
  const setup = gameOf(writeScenario({ crews: 3, seed: 3 }), 1);
  const stops = ({ mission }: Setup['ships'][number]) => objectivesOf(mission!.goal).filter(({ announce }) => announce);
  const { id } = crewsOf(setup).find((ship) => stops(ship).length === 2)!;
  expect(playGame(setup, 1, (ship) => (ship === id ? DOCTRINES.veteran : null)).winner).toBe(id);
}, 60_000);

test('no role has both the slowest errand and the slowest search while another has the quickest of each', () => {
  const plot = plotsFor(4)[0];
  const casts = Array.from({ length: 200 }, (_, seed) => castRoles(plot, 4, balanceFor(4, 16), luckOf(seed, 'cast')));
  const pairs = casts.map((roles) => roles.map(({ id, errands }) => `${errands[0]} ${DEEDS[id]}`));
  expect(pairs.filter((cast) => cast.includes('give board') && cast.includes('carry beam'))).toEqual([]);
  // Evenness must not cost variety.
  expect(new Set(pairs.flat()).size).toBeGreaterThanOrEqual(16);
  expect(new Set(casts.flat().map(({ id }) => id)).size).toBe(CALLINGS.length);
});

test('one file hides things elsewhere in each game, and has another traitor', () => {
  const text = writeScenario({ crews: 4, seed: plotsFor(4).findIndex(({ id }) => id === 'traitor') });
  const games = [1, 2, 3, 4, 5, 6].map((seed) => gameOf(text, seed));
  const traitors = games.map((setup) =>
    crewsOf(setup).flatMap(({ id, mission }) =>
      inLanguage(mission!.briefing!, 'en').includes('The traitor is you') ? id : [],
    ),
  );
  expect(traitors.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(new Set(traitors.flat()).size).toBeGreaterThan(1);
  expect(new Set(games.map(({ things }) => JSON.stringify(things!.map(({ at }) => at)))).size).toBe(games.length);
}, 60_000);

test.each([20, 30, 60])(
  'asked for %i minutes, the file says about that, and computer crews take about that',
  (minutes) => {
    const text = writeScenario({ crews: 2, minutes, seed: 3 });
    const { setup, minutes: stated } = soundScenario(text);
    const rounds = Array.from({ length: 15 }, (_, seed) => playGame(setup, seed, () => DOCTRINES.veteran).rounds);
    expect(Math.abs(stated! / minutes - 1)).toBeLessThanOrEqual(0.05);
    expect(Math.abs(minutesFor(setup, median(rounds)) / minutes - 1)).toBeLessThanOrEqual(0.25);
  },
  60_000,
);

test('progress only rises, in many steps, and ends at 1', () => {
  const shares: number[] = [];
  expect(generateScenario({ crews: 3, seed: 1 }, (share) => shares.push(share)).passed).toBe(true);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([new Set(shares).size > 10, shares.at(-1)]).toEqual([true, 1]);
}, 60_000);

test('plancia generate prints what plancia check passes: the same for one seed, and another for the next', async () => {
  const print = async (seed: string) => (await plancia(['generate', '--crews', '2', '--seed', seed]).exit).out;
  const [first, again, other] = await Promise.all([print('5'), print('5'), print('6')]);
  expect(again).toBe(first);
  expect(soundScenario(other).setup.ships).not.toEqual(soundScenario(first).setup.ships);

  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  writeFileSync(join(folder, 'fresh.yaml'), first);
  expect((await plancia(['check', join(folder, 'fresh.yaml')]).exit).code).toBe(0);
}, 180_000);

test('a length that cannot be had is remarked on, and one that can is not', async () => {
  const said = async (minutes: string) =>
    (await plancia(['generate', '--crews', '2', '--seed', '5', '--minutes', minutes]).exit).err;
  const [far, near] = await Promise.all([said('600'), said('30')]);
  expect([far, near].map((err) => err.includes('as near to'))).toEqual([true, false]);
}, 180_000);

test('too many crews are refused with the limits', async () => {
  const { code, out, err } = await plancia(['generate', '--crews', '40']).exit;
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/2.*12/);
});
