import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { scenarioJsonSchema } from '../../../src/scenario/json-schema.ts';
import { RICH } from '../../support/scenarios/rich.ts';

const FILE = 'scenarios/scenario.schema.json';
const accepts = (text: string) =>
  z.fromJSONSchema(JSON.parse(readFileSync(FILE, 'utf8'))).safeParse(parse(text)).success;

test('the shipped schema is current (to renew it: npx vitest run json-schema --update)', async () => {
  const fresh = await format(JSON.stringify(scenarioJsonSchema()), { ...(await resolveConfig(FILE)), parser: 'json' });
  await expect(fresh).toMatchFileSnapshot(`../../../${FILE}`);
});

test('every key has a description', () => {
  const bare = new Set<string>();
  const schema = JSON.parse(readFileSync(FILE, 'utf8'));
  type Part = { description?: string; $ref?: string; allOf?: Part[] };
  const described = (part?: Part): boolean =>
    part !== undefined &&
    ('description' in part || described(part.allOf?.[0] ?? schema.definitions[part.$ref?.split('/').at(-1) ?? '']));
  JSON.stringify(schema, (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) if (!described(value[name])) bare.add(name);
    return value;
  });
  expect([...bare]).toEqual([]);
});

test.each(readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))('it accepts %s', (name) => {
  expect(accepts(readFileSync(`scenarios/${name}`, 'utf8'))).toBe(true);
});

test('it accepts the whole language', () => {
  expect(accepts(RICH)).toBe(true);
});

test('it accepts numbers as the entries of a draw', () => {
  const draws = 'draws: [{ id: x, oneOf: [1, two] }, { id: y, cases: [{ use: 250 }] }]';
  expect(accepts(`{ format: 1, title: T, map: { width: 9, height: 9 }, ships: [{ id: a, at: A1 }], ${draws} }`)).toBe(
    true,
  );
});

test.each([
  ['within: 2', 'witin: 2'],
  ['kind: mine', 'kind: mime'],
  ['hold: vesta, turns: 2', 'hold: vesta'],
  ['podTurns: 2', 'podTurns: 99'],
  ['at: C4', 'at: 4C'],
  ['format: 1', ''],
])('it refuses %j typed as %j', (clean, typed) => {
  expect(accepts(RICH.replace(clean, typed))).toBe(false);
});
