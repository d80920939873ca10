import { expect, test } from 'vitest';
import { cellName } from '../../../../src/rules/model/space.ts';
import { ENTRIES, FAMILIES } from '../../../../src/scenario/walk.ts';
import { objectionTo, renaming } from '../../../../src/web/editor/grammar/names.ts';
import { recast } from '../../../../src/web/editor/grammar/recasting.ts';
import { starterOf } from '../../../../src/web/editor/grammar/starters.ts';
import { changed } from '../../../../src/web/editor/text/changes.ts';
import { labelOf } from '../../../../src/web/editor/subjects.ts';
import { sampled } from '../../../../src/web/editor/text/sample.ts';
import { translator } from '../../../../src/words/translator.ts';
import { COURIER, dealerOf, PARTY } from '../../../support/scenarios/varied.ts';
import { faultsIn, read, spotAt } from './bench.ts';

const settingOf = (text: string) => ({ reading: read(text), language: 'en' as const });

test('the map shows the very game that its seed and crews make', () => {
  const { outline, sample } = sampled(read(COURIER), { crews: 4, seed: 3 });
  const { map, ships, things } = dealerOf(COURIER)({ crews: 4, seed: 3 });
  const shown = outline.placed.filter(({ at, spot }) => at && sample!.cast.has(spot));
  expect(outline.map).toEqual(map);
  expect(shown.map(({ id, at }) => `${id} ${cellName(at!)}`)).toEqual(
    [...ships, ...things!].map(({ id, at }) => `${id} ${cellName(at)}`),
  );
});

test.each([
  ['a draw', ['draws', 1, 'id'], /\bhideout\b/g],
  ['a role', ['roles', 1, 'id'], /(?<=\$|id: |winner: )hunter\b/g],
  ['a thing', ['things', 1, 'id'], /\bfaro\b/g],
  ['a ship', ['ships', 4, 'id'], /\bnibbio\b/g],
])('when the id of %s changes, signs, entries and conditions follow', (_, path, old) => {
  const after = changed(COURIER, renaming(read(COURIER), 'thing', spotAt(COURIER, ...path), 'zeta'));
  expect(read(after).root).toEqual(read(COURIER.replaceAll(old, 'zeta')).root);
});

test('an id that texts name cannot take a space, and any other can', () => {
  expect(objectionTo(read(COURIER), 'thing', ['things', 0, 'id'], 'great bear')).toBe('signed');
  expect(objectionTo(read(COURIER), 'thing', ['ships', 0, 'id'], 'great bear')).toBeNull();
});

test.each(['roles', 'draws'] as const)('a new entry of %s is sound', (list) => {
  const after = changed(PARTY, [{ set: [list, 0], to: starterOf(settingOf(PARTY), ENTRIES[list], [list, 0]) }]);
  expect([spotAt(after, list, 0, 'id').value, faultsIn(after)]).toEqual([`${list.slice(0, -1)}-1`, []]);
});

test.each(FAMILIES.draw)('a draw that becomes a $name keeps its id and its name', (next) => {
  const spot = spotAt(COURIER, 'draws', 1);
  const after = changed(COURIER, [{ set: spot.path, to: recast(settingOf(COURIER), 'draw', spot, next) }]);
  expect(spotAt(after, 'draws', 1).value).toMatchObject({
    id: 'hideout',
    name: { en: 'The hiding place' },
    [next.name]: expect.anything(),
  });
});

test('a fault of one draw is placed at its field', () => {
  const text = COURIER.replace('oneOf: [faro, molo]', 'oneOf: [faro, Z9]');
  expect(faultsIn(text)).toMatchObject([
    { code: 'offMap', path: ['roles', 0, 'mission', 'goal', 'sequence', 1, 'to'] },
  ]);
});

test('a thing whose name is drawn goes by the name that it got', () => {
  const text = `${PARTY}  - { id: hulk, kind: wreck, name: $word, at: C3 }\ndraws: [{ id: word, oneOf: [Ocra] }]`;
  const reading = sampled(read(text), { seed: 1 });
  expect(reading.outline.placed.map((thing) => labelOf(thing, reading, 'it', translator('it'))).slice(-2)).toEqual([
    'Orsa',
    'Ocra',
  ]);
});
