import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holds } from '../../../src/rules/ship/cargo.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { cellName, distance } from '../../../src/rules/model/space.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import { drawScenario } from '../../../src/simulator/generator/draw.ts';
import { generateScenario } from '../../../src/simulator/generator/generate.ts';
import { soundScenario } from '../../support/scenario.ts';
import { newFolder, plancia, removeFolder } from '../../support/server/server.ts';

/** For each number of crews, which has seeds of its own. */
const SEEDS = Number(process.env.PLANCIA_SEEDS ?? 30);

function drawn(crews: number, seed: number) {
  return soundScenario(
    String(drawScenario({ crews, seed, rounds: 8 + (seed % 20), turnSeconds: 60, attempt: seed % 4 })),
  ).setup;
}

// What `generate` prints is always one of these drawings.
test.each([2, 3, 4, 5, 6, 7, 8])(
  `with %i crews, the scenarios of ${SEEDS} seeds pass the check, and their hints are true`,
  (crews) => {
    for (let seed = crews * SEEDS; seed < (crews + 1) * SEEDS; seed++) {
      const { ships, things = [] } = drawn(crews, seed);
      expect(new Set(ships.map(({ mission }) => JSON.stringify(mission!.goal))).size).toBe(crews);
      for (const objective of ships.flatMap(({ mission }) => objectivesOf(mission!.goal))) {
        const target = things.find(({ id }) => 'target' in objective && id === objective.target);
        expect(objective.near ? distance(objective.near, target!.at) : 0).toBeLessThanOrEqual(3);
      }
    }
  },
  180_000,
);

test.each([2, 5, 12])(
  'with %i crews, each knows where another must search, and its own item is where it is sent',
  (crews) => {
    const { ships, things = [] } = drawn(crews, 7);
    for (const [n, { mission }] of ships.entries()) {
      const objectives = objectivesOf(mission!.goal);
      const wreck = things.find(({ id }) => objectives.some((task) => task.type === 'board' && task.target === id))!;
      const { item } = objectives.find((task) => task.type === 'carry')!;
      expect(holds({ cargo: wreck.cargo! }, item)).toBe(true);
      expect(inLanguage(ships[(n + 1) % crews].mission!.briefing, 'en')).toContain(`lies at ${cellName(wreck.at)}.`);
    }
  },
);

test('the length follows the minutes asked for', () => {
  for (const minutes of [30, 60]) {
    const { text, passed } = generateScenario({ crews: 2, minutes, seed: 3 });
    expect(passed).toBe(true);
    expect(Math.abs(soundScenario(text).minutes! / minutes - 1)).toBeLessThanOrEqual(0.22);
  }
}, 180_000);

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

test('too many crews are refused with the limits', async () => {
  const { code, out, err } = await plancia(['generate', '--crews', '40']).exit;
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/2.*12/);
});
