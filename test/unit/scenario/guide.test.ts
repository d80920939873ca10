import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { type Field, type Fields, inWords } from '../../../src/scenario/fields.ts';
import { scenarioJsonSchema } from '../../../src/scenario/json-schema.ts';
import { ENTRIES, FAMILIES, TOP } from '../../../src/scenario/walk.ts';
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

const sectionOf = (title: string) => GUIDE.split(/^#+ /m).find((section) => section.startsWith(`${title}\n`))!;
const codeIn = (cell: string) => [...cell.matchAll(/`(.*?)`/g)].map(([, code]) => code);
const keysOf = (field: Field) => (field.type === 'group' ? field.fields : {});
const isStated = (usual: Field['usual']) => usual !== undefined && typeof usual !== 'function';

/** The cells of each row of a section's tables, but for their headings. */
function rowsOf(title: string) {
  const tables = sectionOf(title).match(/(^\|.*\n)+/gm)!;
  const lines = tables.flatMap((table) => table.trim().split('\n').slice(2));
  return lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test.each<[string, Fields]>([
  ['Table', keysOf(TOP.table)],
  ['Ships', keysOf(ENTRIES.ships)],
  ['Events', keysOf(ENTRIES.events)],
  ['Tuning', keysOf(TOP.tuning)],
])('under %s, it gives the true defaults, ranges and choices', (title, fields) => {
  const rows = [...rowsOf(title), ...rowsOf('Any ship or thing')];
  expect(Object.keys(fields).length).toBeGreaterThan(3);
  for (const [key, field] of Object.entries(fields)) {
    const [name, ...cells] = rows.find(([first]) => codeIn(first).includes(key))!;
    const stated = {
      required: name.startsWith('**'),
      usual: cells.at(-1)!.replaceAll('`', '').toLowerCase(),
      range: cells.map((cell) => /^(-?\d+) to ([\d,]+)/.exec(cell)?.[0].replaceAll(',', '')).find(Boolean),
      choices: codeIn(cells[0]),
    };
    const isFigure = 'most' in field && field.most === 9999;
    expect({ key, ...stated }).toMatchObject({
      key,
      required: field.required ?? false,
      ...(isStated(field.usual) && { usual: inWords(field.usual).toLowerCase() }),
      ...('most' in field && !isFigure && { range: `${field.least} to ${field.most}` }),
      ...(field.type === 'choice' && { choices: field.options }),
    });
  }
});

test('it gives each kind of thing its own keys, with their true defaults', () => {
  const common = rowsOf('Any ship or thing').flatMap(([first]) => codeIn(first));
  const stated = rowsOf('Things').map(([kind, , keys]) => [
    codeIn(kind)[0],
    Object.fromEntries(
      [...keys.matchAll(/`(\w+)`(?: \(`?(\w+)|\*\*)/g)].map(([, key, usual]) => [key, usual ?? 'required']),
    ),
  ]);
  const described = FAMILIES.thing.map(({ name, fields }) => {
    const own = Object.entries(fields).filter(([key, field]) => !common.includes(key) || field.isItem);
    return [
      name,
      Object.fromEntries(
        own.map(([key, { usual, required }]) => [
          key,
          isStated(usual) ? inWords(usual) : required ? 'required' : 'none',
        ]),
      ),
    ];
  });
  expect(Object.fromEntries(stated)).toEqual(Object.fromEntries(described));
});

test('the defaults that it gives in passing are true', () => {
  const { within } = FAMILIES.cue.find(({ name }) => name === 'approach')!.fields;
  const { base } = TOP.classes.type === 'list' ? keysOf(TOP.classes.of) : {};
  expect(sectionOf('Events')).toContain(`within N cells (${inWords(within.usual as number)})`);
  expect(sectionOf('Ships')).toContain(`\`base\` class (\`${base.usual as string}\`)`);
});

test.each([
  ['Goals', FAMILIES.goal],
  ['Events', [...FAMILIES.cue, ...FAMILIES.effect]],
])('under %s, it has a row for every form', (title, variants) => {
  const listed = rowsOf(title).flatMap(([first]) => codeIn(first).map((code) => /\w+/.exec(code)![0]));
  expect(listed).toEqual(expect.arrayContaining(variants.map(({ name }) => name)));
});
