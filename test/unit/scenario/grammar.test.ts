import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import type { Field, Fields } from '../../../src/scenario/fields.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { ENTRIES, FAMILIES, TOP } from '../../../src/scenario/walk.ts';
import { translator } from '../../../src/words/translator.ts';
import { faultsOf } from '../../support/scenarios/example.ts';

const keysOf = (field: Field) => (field.type === 'group' ? field.fields : {});

function withParts(field: Field): Field[] {
  return [field, ...(field.type === 'list' ? [field.of] : Object.values(keysOf(field))).flatMap(withParts)];
}

test.each(LANGUAGES)('every key has a label in %s, and every list a button', (language) => {
  const tables = [TOP, ENTRIES, ...Object.values(FAMILIES).flatMap((family) => family.map(({ fields }) => fields))];
  const fields = tables.flatMap((table) => Object.values(table)).flatMap(withParts);
  const labels = fields.flatMap((field) => (field.type === 'list' ? [field.label, field.add] : [field.label]));
  const t = translator(language);
  expect(labels).toContain('landingDamage');
  expect(labels.filter((label) => t(`editor.field.${label}`, { defaultValue: '?' }) === '?')).toEqual([]);
});

const SHIP = { id: 'lampo', at: 'B2' };
const FILE = { format: 1, title: 'Defaults', map: { width: 9, height: 9 }, ships: [SHIP] };

function worldOf(parts: object) {
  const read = readScenario(stringify({ ...FILE, ...parts }));
  if ('faults' in read) throw new Error(JSON.stringify(read.faults));
  return newWorld(read.setup, 1);
}

test.each<[string, Fields, (keys: object) => object]>([
  ['the table', keysOf(TOP.table), (table) => ({ table })],
  ['the tuning', keysOf(TOP.tuning), (tuning) => ({ tuning })],
  [
    'a ship',
    keysOf(ENTRIES.ships),
    (keys) => ({
      ships: [SHIP, { id: 'mule', at: 'C3', ...('orders' in keys && { control: 'master' }), ...keys }],
    }),
  ],
  ...FAMILIES.thing
    .filter(({ fields }) => Object.values(fields).some(({ usual }) => usual !== undefined))
    .map(({ name, fields }): [string, Fields, (keys: object) => object] => [
      `a ${name}`,
      fields,
      (keys) => ({ things: [{ id: 'it', kind: name, at: 'D4', ...keys }] }),
    ]),
])('each default stated for %s is the one that a game gets', (_, fields, fileWith) => {
  const stated = Object.entries(fields).filter(([, { usual }]) => usual !== undefined && typeof usual !== 'function');
  expect(stated).not.toEqual([]);
  for (const [key, { usual }] of stated)
    expect(worldOf(fileWith({ [key]: usual }))).toEqual(worldOf(fileWith({ [key]: undefined })));
});

test.each([
  ['a thing of no known kind', { things: [{ id: 'box', kind: 'crate', at: 'D4', cargo: ['Ore'] }] }, 'unknownChoice'],
  ['an effect of two forms', parse('events: [{ when: { round: 2 }, then: { message: Hi, item: Ore } }]'), 'oneEffect'],
])('an item in %s is still known, so one slip makes one fault', (_, parts, code) => {
  const ships = [{ ...SHIP, mission: { goal: { carry: 'Ore', to: 'A1' } } }];
  expect(faultsOf(stringify({ ...FILE, ships, ...parts })).map((fault) => fault.code)).toEqual([code]);
});
