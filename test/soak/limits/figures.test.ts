import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { z } from 'zod';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { nextDuty } from '../../../src/pilots/automation.ts';
import type { Decision } from '../../../src/rules/decide.ts';
import type { GameEvent } from '../../../src/rules/model/news.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { entrySchema, worldSchema } from '../../../src/table/import/figures.ts';
import { apply, run, scenes } from '../../support/random/runs.ts';
import { setupOf } from '../../support/scenario.ts';
import { runs } from './junk.ts';

const issuesOf = (schema: z.ZodType, value: unknown) => schema.safeParse(value).error?.issues ?? [];

function expectToPass({ world, events }: Pick<Decision, 'world' | 'events'>) {
  expect([...issuesOf(worldSchema, world), ...issuesOf(entrySchema, { events })]).toEqual([]);
}

test('an import takes whatever crews and a Master can bring about', () => {
  let checked = 0;
  const rolls = fc.array(fc.noBias(fc.integer()), { minLength: 300, maxLength: 300 });
  const passes = fc.property(scenes, rolls, (scene, luck) => {
    for (const { before, move } of run(scene, luck)) {
      const after = apply(before, move);
      if ('code' in after) continue;
      expectToPass(after);
      checked += 1;
    }
  });
  fc.assert(passes, { ...runs(30), endOnFailure: true });
  expect(checked).toBeGreaterThan(1000);
});

test.each(shippedScenarios())('an import takes every moment of $name, played to its end', ({ text }) => {
  const setup = setupOf(text);
  const ships = setup.ships.map((ship) =>
    ship.control === 'master' ? ship : { ...ship, control: 'computer' as const },
  );
  const table = { ...setup.table, calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' } as const;
  const told: GameEvent[] = [];
  const crewing = { logOf: (ship: string) => told.filter(({ to }) => to === ship) };
  let step = apply(newWorld({ ...setup, ships, table }, 1), { by: 'master', command: { type: 'start' } }) as Decision;
  for (let duty = nextDuty(step.world, true, crewing); duty; duty = nextDuty(step.world, true, crewing)) {
    expectToPass(step);
    step = duty.decision;
    told.push(...step.events);
  }
  expect(step.world.status).toBe('over');
  expectToPass(step);
});
