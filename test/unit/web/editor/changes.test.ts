import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { filledFields } from '../../../../src/scenario/walk.ts';
import { changed, Kept } from '../../../../src/web/editor/text/changes.ts';
import { historyOf, recorded, redone, undone } from '../../../../src/web/editor/text/history.ts';
import { ANNOTATED, commentsIn, faultsIn, newLines, read, SHIPPED, spotAt } from './bench.ts';

// Each edit reads the whole file again, and these make hundreds.
vi.setConfig({ testTimeout: 600_000 });

test('a change rewrites its own line and no other', () => {
  expect(changed(ANNOTATED, [{ set: ['title'], to: 'The race' }])).toBe(ANNOTATED.replace('The relay', 'The race'));
  expect(changed(ANNOTATED, [{ set: ['things', 0, 'at'], to: 'A1' }])).toBe(ANNOTATED.replace('K8', 'A1'));
});

test.each(SHIPPED)('%s keeps its meaning and its comments through a change', (_file, text) => {
  const after = changed(text, [{ set: ['map', 'width'], to: 199 }]);
  const { map, ...rest } = spotAt(text).value as { map: object };
  expect(spotAt(after).value).toEqual({ ...rest, map: { ...map, width: '199' } });
  expect(after.match(/#.*/g)).toEqual(text.match(/#.*/g));
});

test('keys that the forms do not know stay where they were', () => {
  const text = ANNOTATED.replace('    at: B2\n', '    colour: 007\n    at: B2\n');
  expect(changed(text, [{ set: ['ships', 0, 'at'], to: 'C3' }])).toBe(text.replace('B2', 'C3'));
});

test('a new key goes before the bulky ones, with the groups that it needs', () => {
  const after = changed(ANNOTATED, [{ set: ['table', 'turnSeconds'], to: null }]);
  expect(after).toBe(ANNOTATED.replace('\n\n# 3', '\ntable: { turnSeconds: null }\n\n# 3'));
});

test('the comments of a removed or replaced value stay in the file', () => {
  const after = changed(ANNOTATED, [
    { remove: ['things', 1, 'energy'] },
    { set: ['ships', 0, 'mission', 'goal'], to: { survive: 5 } },
    { remove: ['ships', 1] },
  ]);
  expect(commentsIn(after)).toEqual(commentsIn(ANNOTATED));
  expect(after).not.toMatch(/energy|sequence|mastino/);
});

test('a ship moved up takes its comment along', () => {
  expect(changed(ANNOTATED, [{ raise: ['ships', 1] }])).toContain('# 6b above the second ship\n  - id: mastino');
});

test('a kept value is the same, wherever it goes', () => {
  const goal = ['ships', 0, 'mission', 'goal'];
  const after = changed(ANNOTATED, [{ set: goal, to: { any: [new Kept(goal)] } }]);
  expect(spotAt(after, ...goal, 'any', 0).value).toEqual(spotAt(ANNOTATED, ...goal).value);
  expect(commentsIn(after)).toEqual(commentsIn(ANNOTATED));
});

test('a change through an alias leaves its anchor alone', () => {
  const after = changed(ANNOTATED, [{ set: ['ships', 1, 'power', 'radar'], to: 2 }]);
  expect(newLines(ANNOTATED, after)).toEqual(['    power: { radar: 2 }']);
  expect(spotAt(after, 'ships', 0, 'power').value).toEqual({ radar: '4' });
});

test.each([{ remove: ['ships', 0] }, { raise: ['ships', 1] }])('an alias outlives %j of its anchor', (change) => {
  expect(spotAt(changed(ANNOTATED, [change]), 'ships', 0, 'power').value).toEqual({ radar: '4' });
});

test('whatever is typed in a field reads back the same, key for key', () => {
  const pieces = ['a', 'è', ' ', '\n', '\t', ': ', ' #', '- ', '"', "'", '\\', '{', ']', ',', '*', '---', 'null', '~'];
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.string({ unit: fc.constantFrom(...pieces, 'a few more words '), size: 'medium' }),
    fc.string({ unit: 'grapheme' }),
  );
  const texts = filledFields(read(ANNOTATED).root).filter(({ field }) => field.type === 'text');
  fc.assert(
    fc.property(fc.constantFrom(...texts), typed, ({ spot: { path } }, to) => {
      const after = changed(ANNOTATED, [{ set: path, to }]);
      expect(spotAt(after, ...path).value).toBe(to);
      expect(spotAt(changed(after, [{ set: ['minutes'], to: 5 }]), ...path).value).toBe(to);
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('typing in one field is one step, and a new change drops what was undone', () => {
  const typed = ['a', 'ab', 'abc'].reduce((history, text) => recorded(history, text, 'title'), historyOf(''));
  const both = recorded(typed, 'abc!', 'summary');
  expect([undone(both).text, undone(undone(both)).text, redone(undone(both)).text]).toEqual(['abc', '', 'abc!']);
  expect(recorded(undone(both), 'abc?', 'title')).toMatchObject({ past: ['', 'abc'], future: [] });
});

test.each([
  ['at: R3', 'at: Z99', ['ships', 1, 'at']],
  ['    at: R3\n', '', ['ships', 1, 'at']],
  ['id: hulk', 'id: mule', ['things', 1, 'id']],
  ['destroy: lampo', 'destroy: nobody', ['ships', 1, 'mission', 'goal', 'destroy']],
  ['[orsa, S15]', '[orsa, S99]', ['ships', 2, 'orders', 'trade', 1]],
  ['title: The', 'title: "The', []],
])('the fault of %j made %j is laid at its field', (sound, faulty, path) => {
  expect(faultsIn(ANNOTATED.replace(sound, faulty)).map((fault) => fault.path)).toEqual([path]);
});
