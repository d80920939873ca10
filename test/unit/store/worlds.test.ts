import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { patchBetween, patched } from '../../../src/protocol/patch.ts';
import { storedPatch, withStoredPatch } from '../../../src/store/history/patches.ts';
import { Disk } from '../../support/table/disk.ts';
import { underWay } from '../../support/table/sittings.ts';

const sent = <T>(value: T): T => JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two draws are often alike in part.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', false),
    fc.array(tie('json'), { maxLength: 2 }),
    fc
      .subarray(['0', 'length', '__proto__'], { minLength: 2 })
      .chain((keys) => fc.tuple(...keys.map((key) => fc.tuple(fc.constant(key), tie('json')))))
      .map(Object.fromEntries),
  ),
}));

test('a patch, sent as JSON, turns any value into any other, and leaves the first alone', () => {
  const holds = fc.property(json, json, (before, after) => {
    const [was, is] = [JSON.stringify(before), JSON.stringify(after)];
    const patch = patchBetween(before, after);
    expect(patch === null).toBe(was === is);
    expect(JSON.stringify(patch ? patched(before, sent(patch)) : before)).toBe(is);
    expect(JSON.stringify(before)).toBe(was);
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
});

test('a patch names only what changed, and the rest is shared', () => {
  const before = { ships: [{ at: { x: 1, y: 2 } }, { at: { x: 5, y: 5 } }], note: 'here' as string | undefined };
  const patch = sent(patchBetween(before, { ships: [{ at: { x: 1, y: 3 } }, sent(before.ships[1])], note: undefined }));
  expect(patch).toEqual({ ships: { 0: { at: { y: [3] } } }, note: [] });
  const after = patched(before, patch!);
  expect([after.ships[1] === before.ships[1], after.note]).toEqual([true, undefined]);
});

test('a patch cannot add a key, and so cannot give a value another prototype', () => {
  expect(() => patched({ at: 1 }, JSON.parse('{"__proto__":[{"paper":true}]}'))).toThrow('made for another value');
});

const items = fc.array(fc.oneof(json, fc.record({ id: fc.nat(5), value: json })), { maxLength: 8 });

test('a stored patch turns any value into any other, and leaves the first alone', () => {
  const reshuffled = items.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray([...list, ...list, 7])));
  const holds = fc.property(fc.oneof(fc.tuple(json, json), fc.tuple(items, items), reshuffled), ([before, after]) => {
    const [was, is] = [JSON.stringify(before), JSON.stringify(after)];
    const patch = storedPatch(before, after);
    expect(patch === null).toBe(was === is);
    expect(JSON.stringify(patch ? withStoredPatch(sent(before), sent(patch)) : before)).toBe(is);
    expect(JSON.stringify(before)).toBe(was);
  });
  fc.assert(holds, { seed: 1, numRuns: 5000 });
});

const CHART = Array.from({ length: 2000 }, (_, n) => ({ id: String(n), at: { x: n, y: 0 } }));
const NEW = { id: 'new', at: { x: 0, y: 1 } };

test.each([
  ['grows', CHART, [...CHART, NEW]],
  ['grows in the middle', CHART, CHART.toSpliced(900, 0, NEW)],
  ['shrinks', CHART, CHART.slice(1)],
  ['has an item moved and changed', CHART, [...CHART.toSpliced(5, 1), { ...NEW, id: '5' }]],
  ['holds only ids, and shrinks', CHART.map(({ id }) => id), CHART.map(({ id }) => id).toSpliced(7, 1)],
])('a stored patch stays small when a long list %s, and the rest is shared', (_what, before, after) => {
  const patch = storedPatch(before, sent(after))!;
  expect(JSON.stringify(patch).length).toBeLessThan(100);
  const rebuilt = withStoredPatch(before, sent(patch)) as unknown[];
  expect([rebuilt, rebuilt.includes(before[1000])]).toEqual([after, true]);
});

test('a stored patch gives no value another prototype', () => {
  const after = withStoredPatch({ at: 1 }, JSON.parse('{"__proto__":[{"paper":true}]}'));
  expect(Object.getPrototypeOf(after)).toBe(Object.prototype);
});

test('every world of a long game reads back as it was, in any order, through undos, failed commits and kills', () => {
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  const game = underWay();
  const failToCommit = () => {
    disk.state = 'failing';
    expect(() => game.give('master', { type: 'edit', thing: 'corvo', changes: { name: 'Lost' } })).toThrow('notStored');
    disk.state = 'sound';
  };
  const worlds: [n: number, world: unknown][] = [];
  for (let step = 1; step <= 200; step++) {
    if (step % 37 === 0) failToCommit();
    if (step === 130) game.crash();
    if (step % 29 === 0) game.give('master', { type: 'undo' });
    else if (game.master.status === 'paused') game.give('master', { type: 'resume' });
    else if (step % 3 === 0) game.play();
    else game.give('master', { type: 'edit', thing: 'aurora', changes: { energy: 300 + step } });
    worlds.push([game.table.journal.head.n, sent(game.table.world)]);
  }
  game.restart();
  const shuffled = fc.sample(fc.shuffledSubarray(worlds, { minLength: worlds.length }), { seed: 1, numRuns: 1 })[0];
  for (const [n, world] of [...worlds, ...shuffled]) expect(sent(game.table.journal.worldAt(n))).toEqual(world);
});
