import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { Fields } from '../../../../src/scenario/fields.ts';
import { ENTRIES, FAMILIES, filledFields, TOP, variantAt } from '../../../../src/scenario/walk.ts';
import { freeId, renaming } from '../../../../src/web/editor/grammar/names.ts';
import { recast as recastValue } from '../../../../src/web/editor/grammar/recasting.ts';
import { adding } from '../../../../src/web/editor/grammar/starters.ts';
import { newcomer, TOOLS } from '../../../../src/web/editor/map/tools.ts';
import { type Change, changed, Kept } from '../../../../src/web/editor/text/changes.ts';
import { historyOf, recorded, redone, undone } from '../../../../src/web/editor/text/history.ts';
import { translator } from '../../../../src/words/translator.ts';
import { ANNOTATED, commentsIn, faultsIn, read, SHIPPED, spotAt } from './bench.ts';

// Each edit reads the whole file again, and these make hundreds.
vi.setConfig({ testTimeout: 600_000 });

const settingOf = (text: string) => ({ reading: read(text), language: 'en' as const });

function recasting(...[setting, family, spot, next]: Parameters<typeof recastValue>): Change {
  return { set: spot.path, to: recastValue(setting, family, spot, next) };
}

function keysIn(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const inner = field.type === 'list' ? field.of : field;
    return [key, ...(inner.type === 'group' ? keysIn(inner.fields) : [])];
  });
}

function recast(text: string, family: keyof typeof FAMILIES, path: (string | number)[], name: string) {
  const next = FAMILIES[family].findLast((one) => one.name === name)!;
  return changed(text, [recasting(settingOf(text), family, spotAt(text, ...path), next)]);
}

test('the forms know every key of the scenario language, and no other', () => {
  const language = new Set<string>();
  JSON.parse(
    readFileSync(new URL('../../../../scenarios/scenario.schema.json', import.meta.url), 'utf8'),
    (key, value) => {
      if (key === 'properties') for (const name of Object.keys(value)) language.add(name);
      return value;
    },
  );
  const tables = [TOP, ENTRIES, ...Object.values(FAMILIES).flatMap((all) => all.map((v) => v.fields))];
  expect(new Set([...tables.flatMap(keysIn), 'format', 'kind', 'it', 'en'])).toEqual(language);
});

test.each(TOOLS)('a new %s is sound as it is placed', (tool) => {
  const { list, index, value } = newcomer(read(ANNOTATED), tool, { x: 2, y: 3 }, translator('it'));
  const after = changed(ANNOTATED, [{ set: [list, index], to: value }]);
  expect(spotAt(after, list, index, 'at').value).toBe('C4');
  expect(faultsIn(after)).toEqual([]);
});

const PLACES = [
  ['goal', ['ships', 1, 'mission', 'goal']],
  ['orders', ['ships', 2, 'orders']],
  ['thing', ['things', 2]],
  ['cue', ['events', 0, 'when']],
  ['effect', ['events', 0, 'then']],
] as const;

test.each(PLACES)('any kind of %s, once chosen, lacks nothing but the author’s own words', (family, path) => {
  const text = ANNOTATED.replace('    by: lampo\n', '');
  for (const next of FAMILIES[family]) {
    const after = changed(text, [recasting(settingOf(text), family, spotAt(text, ...path), next)]);
    expect(variantAt(family, spotAt(after, ...path))).toBe(next);
    const texts = filledFields(read(after).root).filter(({ field, spot }) => field.type === 'text' && !spot.value);
    expect(faultsIn(after).map((fault) => fault.path)).toEqual(texts.map(({ spot }) => spot.path));
  }
});

test('a goal of another kind keeps its remarks, and its target if that fits', () => {
  const path = ['ships', 0, 'mission', 'goal', 'sequence', 0];
  expect(spotAt(recast(ANNOTATED, 'goal', path, 'scan'), ...path).value).toEqual({ scan: 'Orsa', id: 'survey' });
  expect(spotAt(recast(ANNOTATED, 'goal', path, 'talk'), ...path).value).toEqual({ talk: 'mastino', id: 'survey' });
});

test('an objective made a group becomes its first goal, and a group of another kind keeps its goals', () => {
  const path = ['ships', 1, 'mission', 'goal'];
  const grouped = recast(recast(ANNOTATED, 'goal', path, 'any'), 'goal', path, 'atLeast');
  expect(spotAt(grouped, ...path).value).toEqual({ atLeast: '1', of: [{ destroy: 'lampo' }] });
});

/** One thing that the forms or the map can do, chosen by two numbers. */
function someEdit(text: string, which: number, how: number, words: string): Change[] {
  const setting = settingOf(text);
  const filled = filledFields(setting.reading.root);
  const { field, spot } = filled[which % filled.length];
  const { path } = spot;
  const listed = typeof path.at(-1) === 'number';
  if (how % 7 === 0 && (listed || !field.required)) return [{ remove: path }];
  if (how % 7 === 1 && listed) return [{ raise: path }];
  if (how % 7 === 2 && listed) return [{ set: [...path.slice(0, -1), 9999], to: new Kept(path) }];
  if (field.type === 'list') return [adding(setting, field, spot)];
  if (field.type === 'id')
    return renaming(setting.reading, field.realm, spot, freeId(setting.reading, field.realm, words));
  if (field.type === 'variant') {
    const family = FAMILIES[field.family];
    return [recasting(setting, field.family, spot, family[how % family.length])];
  }
  if (field.type !== 'group') return [{ set: path, to: how % 2 ? words : { it: words, en: words } }];
  const { list, index, value } = newcomer(setting.reading, TOOLS[how % TOOLS.length], { x: 1, y: 1 }, translator('en'));
  return [{ set: [list, index], to: value }];
}

test('any run of edits leaves readable YAML, loses no comment but by a removal, and is undone byte for byte', () => {
  const start = fc.oneof(
    { arbitrary: fc.constant(ANNOTATED), weight: 5 },
    fc.constantFrom(...SHIPPED.map(([, text]) => text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(9999), fc.nat(9999), fc.string()), {
    minLength: 1,
    maxLength: 15,
    size: 'max',
  });
  fc.assert(
    fc.property(start, edits, (first, steps) => {
      let history = historyOf(first);
      const texts = [first];
      for (const step of steps) {
        const changes = someEdit(history.text, ...step);
        const after = changed(history.text, changes);
        read(after);
        const due = changes.some((change) => 'remove' in change) ? [] : commentsIn(history.text);
        expect(commentsIn(after)).toEqual(expect.arrayContaining(due));
        if (after !== history.text) texts.push(after);
        history = recorded(history, after);
      }
      for (const text of texts.toReversed().slice(1)) expect((history = undone(history)).text).toBe(text);
      for (const text of texts.slice(1)) expect((history = redone(history)).text).toBe(text);
    }),
    { seed: 6, numRuns: Number(process.env.PLANCIA_RUNS ?? 30) },
  );
});
