import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { tuningSchema } from '../../../src/scenario/grammar/tuning.ts';
import { scenarioJsonSchema } from '../../../src/scenario/json-schema.ts';
import { faultsOf } from '../../support/scenarios/example.ts';

const GUIDE = readFileSync('docs/scenarios.md', 'utf8');
const [FIRST, ...ADDITIONS] = [...GUIDE.matchAll(/```yaml\n(.*?)```/gs)].map(([, example]) => example);

function withAdded(additions: string[]) {
  const scenario = parse(FIRST);
  for (const [key, value] of additions.flatMap((addition) => Object.entries(parse(addition) ?? {}))) {
    scenario[key] = Array.isArray(value) ? [...(scenario[key] ?? []), ...value] : value;
  }
  return stringify(scenario);
}

test('the first scenario reads as it is printed', () => {
  expect(faultsOf(FIRST)).toEqual([]);
});

test.each(ADDITIONS)('example %# can be added to it', (addition) => {
  expect(faultsOf(withAdded([addition]))).toEqual([]);
});

test('so can all of them together', () => {
  expect(ADDITIONS.length).toBeGreaterThan(4);
  expect(faultsOf(withAdded(ADDITIONS))).toEqual([]);
});

test('the guide names every key and choice of the language', () => {
  const words = new Set<string>();
  JSON.stringify(scenarioJsonSchema(), (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) words.add(name);
    if (key === 'enum' || key === 'const') for (const name of [value].flat()) words.add(name);
    return value;
  });
  const quoted = new Set(
    GUIDE.replaceAll(/```.*?```/gs, '')
      .match(/`.*?`/gs)
      ?.flatMap((code) => code.split(/\W+/)),
  );
  expect([...words]).toEqual(expect.arrayContaining(['landingDamage', 'within', 'creature']));
  expect([...words].filter((word) => !quoted.has(word))).toEqual([]);
});

test('its tuning table gives the true ranges and defaults', () => {
  const rows = [...GUIDE.matchAll(/^\| `(\w+)` .*\| (\d+) to (\d+) +\| (\d+) +\|$/gm)];
  expect(rows.map(([, key]) => key)).toEqual(Object.keys(tuningSchema.in.shape));
  for (const [, key, least, most, usual] of rows) {
    const takes = (value: number) => tuningSchema.safeParse({ [key]: value }).success;
    expect([+least - 1, +least, +most, +most + 1].map(takes)).toEqual([false, true, true, false]);
    expect(tuningSchema.parse({ [key]: usual })).toEqual(tuningSchema.parse({}));
  }
});
