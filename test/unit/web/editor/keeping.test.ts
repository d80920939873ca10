import { expect, test } from 'vitest';
import type { Path } from '../../../../src/scenario/faults.ts';
import type { FamilyName } from '../../../../src/scenario/fields.ts';
import { FAMILIES } from '../../../../src/scenario/walk.ts';
import { copying } from '../../../../src/web/editor/grammar/copying.ts';
import { droppedFrom } from '../../../../src/web/editor/grammar/dropped.ts';
import { recast } from '../../../../src/web/editor/grammar/recasting.ts';
import { changed } from '../../../../src/web/editor/text/changes.ts';
import { translator } from '../../../../src/words/translator.ts';
import { faultsIn, read, SHIPPED, spotAt } from './bench.ts';

const WORK = `format: 1
title: Work
map: { width: 20, height: 16 }
ships:
  - id: lampo
    name: { it: Lampo, en: Flash }
    at: B2
    mission:
      goal:
        sequence:
          - { reach: C7, text: Go north, near: C8, id: step-1 }
          - { orbit: orsa, id: step-2 }
          - { protect: mule, turns: 4 }
          - { judge: Sing a song }
  - { id: mule, control: master, at: D9, orders: { patrol: [E11, S15] } }
things:
  - { id: orsa, kind: planet, name: Orsa, at: K8, richness: 77, nature: Icy, cargo: [Gem] }
events:
  - when: { goal: step-2 }
    then:
      - { message: Well done, to: lampo }
      - { create: { id: raider, kind: ship, name: Raider, at: T1 } }
      - { orders: flee, to: raider }
`;
const GOAL = ['ships', 0, 'mission', 'goal'];
const step = (n: number) => [...GOAL, 'sequence', n];

const SPOTS: [FamilyName, Path][] = [
  ['goal', GOAL],
  ...[0, 1, 2, 3].map((n): [FamilyName, Path] => ['goal', step(n)]),
  ['orders', ['ships', 1, 'orders']],
  ['thing', ['things', 0]],
  ['cue', ['events', 0, 'when']],
  ['effect', ['events', 0, 'then', 0]],
  ['created', ['events', 0, 'then', 1, 'create']],
];

function pick(family: FamilyName, path: Path, name: string) {
  const setting = { reading: read(WORK), language: 'en' as const };
  const spot = spotAt(WORK, ...path);
  const value = recast(
    setting,
    family,
    spot,
    FAMILIES[family].findLast((one) => one.name === name),
  );
  return {
    now: spotAt(changed(WORK, [{ set: path, to: value }]), ...path).value,
    dropped: droppedFrom(setting, spot, value, translator('en')),
  };
}

function valuesIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value as object).flatMap(([key, part]) => (key === 'kind' ? [] : valuesIn(part)));
}

test.each(SPOTS)('whatever kind a %s at %j becomes, each of its values is kept or named as dropped', (family, path) => {
  for (const { name } of FAMILIES[family]) {
    const { now, dropped } = pick(family, path, name);
    const accounted = [...valuesIn(now), ...dropped].join('\n');
    for (const value of valuesIn(spotAt(WORK, ...path).value)) expect(`${name}: ${accounted}`).toContain(value);
  }
});

test.each([
  ['goal', step(0), 'hold', { hold: 'C7', turns: '3', text: 'Go north', near: 'C8', id: 'step-1' }, 0],
  ['goal', step(1), 'carry', { carry: 'Gem', to: 'orsa', id: 'step-2' }, 0],
  ['goal', step(2), 'survive', { survive: '4' }, 1],
  ['goal', step(3), 'orbit', { orbit: 'orsa', text: 'Sing a song' }, 0],
  ['goal', GOAL, 'orbit', { orbit: 'orsa', id: 'step-2' }, 3],
  ['goal', GOAL, 'land', { land: 'orsa', id: 'step-2' }, 3],
  ['orders', ['ships', 1, 'orders'], 'guard', { guard: 'E11' }, 1],
  ['effect', ['events', 0, 'then', 0], 'prompt', { prompt: 'Well done' }, 1],
  [
    'thing',
    ['things', 0],
    'wreck',
    { id: 'orsa', kind: 'wreck', name: 'Orsa', at: 'K8', nature: 'Icy', cargo: ['Gem'] },
    1,
  ],
] as const)('the %s at %j, made a %s, keeps all that it can hold', (family, path, name, expected, lost) => {
  const { now, dropped } = pick(family, path, name);
  expect(now).toEqual(expected);
  expect(dropped).toHaveLength(lost);
});

const copied = (text: string, list: string, index: number) => changed(text, copying(read(text), list, index));

test('each copy of a ship has an id, a name, a cell and objective ids of its own', () => {
  const text = copied(copied(WORK, 'ships', 0), 'ships', 2);
  expect(faultsIn(text)).toEqual([]);
  expect(spotAt(text, 'ships', 0).value).toEqual(spotAt(WORK, 'ships', 0).value);
  expect(spotAt(text, 'ships').value).toMatchObject([
    { id: 'lampo' },
    { id: 'mule' },
    { id: 'lampo-1', name: { it: 'Lampo 2', en: 'Flash 2' } },
    { id: 'lampo-2', name: { it: 'Lampo 3', en: 'Flash 3' } },
  ]);
  expect(new Set(read(text).outline.placed.map(({ at }) => JSON.stringify(at))).size).toBe(6);
  expect(text.match(/(?<=id: )step-\d/g)).toEqual([1, 2, 3, 4, 5, 6].map((n) => `step-${n}`));
  expect(spotAt(text, 'events', 0, 'when', 'goal').value).toBe('step-2');
});

test('a copied event creates a thing of its own, and gives that one its orders', () => {
  const text = copied(WORK, 'events', 0);
  expect(faultsIn(text)).toEqual([]);
  expect(spotAt(text, 'events', 1, 'then').value).toMatchObject([
    { to: 'lampo' },
    { create: { id: 'raider-1', name: 'Raider 2' } },
    { to: 'raider-1' },
  ]);
});

test.each(SHIPPED)('a copy of the first ship or thing of %s is sound', (_, text) => {
  expect(faultsIn(copied(copied(text, 'ships', 0), 'things', 0))).toEqual([]);
});
