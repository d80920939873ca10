import { expect, test, vi } from 'vitest';
import { filledFields } from '../../../../src/scenario/walk.ts';
import { askingFor, objectionTo, renaming } from '../../../../src/web/editor/grammar/names.ts';
import { changed } from '../../../../src/web/editor/text/changes.ts';
import { ANNOTATED, faultsIn, read, SHIPPED, spotAt } from './bench.ts';

// Each edit reads the whole file again, and these make hundreds.
vi.setConfig({ testTimeout: 600_000 });

test.each([
  { realm: 'thing', path: ['things', 0], times: 6, left: ['orsa', 'orsa'] },
  { realm: 'thing', path: ['ships', 0], times: 4, left: ['lampo'] },
  { realm: 'objective', path: ['ships', 0, 'mission', 'goal', 'sequence', 0], times: 2, left: null },
  { realm: 'class', path: ['classes', 0], times: 2, left: null },
  { realm: 'race', path: ['races', 0], times: 2, left: null },
] as const)(
  'renaming $path follows its references, and leaves names and prose alone',
  ({ realm, path, times, left }) => {
    const id = spotAt(ANNOTATED, ...path, 'id');
    const after = changed(ANNOTATED, renaming(read(ANNOTATED), realm, id, 'anew'));
    expect(after.match(/anew/g)).toHaveLength(times);
    expect(after.match(new RegExp(String(id.value), 'gi'))).toEqual(left);
    expect(faultsIn(after)).toEqual([]);
  },
);

test.each(SHIPPED)('%s is still sound with every id renamed', (_file, text) => {
  const ids = filledFields(read(text).root).flatMap(({ field, spot }) =>
    field.type === 'id' ? [{ field, spot }] : [],
  );
  const renamed = ids.reduce((now, { field, spot }, n) => {
    return changed(now, renaming(read(now), field.realm, spotAt(now, ...spot.path), `renamed-${n}`));
  }, text);
  expect(renamed).toContain(`renamed-${ids.length - 1}`);
  expect(faultsIn(renamed)).toEqual([]);
});

test('a cell is not taken for a thing whose id is spelt like it', () => {
  const text = ANNOTATED.replace('id: hulk', 'id: s15');
  const after = changed(text, renaming(read(text), 'thing', spotAt(text, 'things', 1, 'id'), 'hulk'));
  expect(after).toBe(ANNOTATED);
});

test.each([
  ['MULE', 'taken'],
  ['all', 'taken'],
  ['c4', 'cell'],
  ['Orsa', null],
  ['survey', null],
])('the id %s for a planet meets the objection %s', (wanted, objection) => {
  expect(objectionTo(read(ANNOTATED), 'thing', ['things', 0, 'id'], wanted)).toBe(objection);
});

test('goals follow an item’s name, unless another such item is left for them', () => {
  const following = (text: string) => {
    const item = spotAt(text, 'things', 1, 'cargo', 0);
    return askingFor(read(text), item, item);
  };
  expect(following(ANNOTATED)).toEqual([['ships', 0, 'mission', 'goal', 'sequence', 1, 'carry']]);
  expect(following(ANNOTATED.replace('at: K8', 'at: K8, cargo: [Sealed log]'))).toEqual([]);
});
