import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { totalPower } from '../../../src/rules/model/power.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { isOnMap } from '../../../src/rules/model/space.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { faultSentence } from '../../../src/words/faults.ts';
import { translator } from '../../../src/words/translator.ts';
import { CLEAN } from '../../support/scenarios/example.ts';
import { RICH } from '../../support/scenarios/rich.ts';

const RUNS = { seed: 2026, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

/** Any text gives a world that keeps the rules, or faults that point into that text and have a sentence. */
function readsSoundly(text: string) {
  const read = readScenario(text);
  if ('faults' in read) {
    const lines = text.split(/\r\n?|\n/).length;
    const explained = read.faults.every((fault) => faultSentence(fault, translator('it')).endsWith('.'));
    const placed = read.faults.every(({ line, column }) => line >= 1 && line <= lines && column >= 1);
    return read.faults.length > 0 && explained && placed;
  }
  const { map, ships, bodies } = newWorld(read.setup, 1);
  const things = [...ships, ...bodies];
  return (
    new Set(things.map(({ id }) => id)).size === things.length &&
    things.every(({ at }) => isOnMap(map, at)) &&
    ships.every(({ power, hull, energy, limits }) => totalPower(power) <= hull && energy <= limits.energy)
  );
}

const sign = fc.constantFrom(
  ...'{}[]:,-?&*!|>"\'#%@\t\n\r 09'.split(''),
  '\n---\n',
  '&a ',
  '*a ',
  ': ',
  '!!set ',
  '!!binary ',
  '!!omap ',
);

test('no jumble of signs upsets the reader', () => {
  const jumble = fc.array(fc.oneof({ arbitrary: sign, weight: 5 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(jumble, (signs) => {
      expect(readsSoundly(signs.join(''))).toBe(true);
    }),
    RUNS,
  );
});

const SAMPLES = [
  { name: 'a plain file', clean: CLEAN },
  { name: 'the whole language', clean: RICH },
];

test.each(SAMPLES)('no slip of the fingers in $name upsets the reader', ({ clean }) => {
  const slip = fc.record({ at: fc.nat(clean.length), cut: fc.nat(6), typed: fc.oneof(sign, fc.constant('')) });
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
      const text = slips.reduce((was, { at, cut, typed }) => was.slice(0, at) + typed + was.slice(at + cut), clean);
      expect(readsSoundly(text)).toBe(true);
    }),
    RUNS,
  );
});

function slotsIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const identity = value as Record<string, unknown>;
  return Object.keys(identity).flatMap((key) => [
    [identity, key] as [typeof identity, string],
    ...slotsIn(identity[key]),
  ]);
}

test.each(SAMPLES)('no value in the wrong place in $name upsets the reader', ({ clean }) => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(30),
    fc.constantFrom('vesta', 'aurora', 'Z26', 'raider', 'all', 'mine', 'barge', 'Idol', undefined),
    fc.constantFrom(...slotsIn(parse(RICH)).map(([identity, key]) => identity[key])),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 3 }), (swaps) => {
      const scenario = parse(clean);
      const slots = slotsIn(scenario);
      for (const [n, swapped] of swaps) {
        const [identity, key] = slots[n % slots.length];
        identity[key] = structuredClone(swapped);
      }
      expect(readsSoundly(stringify(scenario))).toBe(true);
    }),
    RUNS,
  );
});
