import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellName, cellsWithin, distance, parseCell } from '../../../src/rules/model/space.ts';
import { TUNING } from '../../../src/rules/model/tuning.ts';
import { trackOf, whereabouts } from '../../../src/instruments/tracks.ts';

const sheet = (round, seen, more = {}) => ({
  type: 'sheet',
  round,
  contacts: Object.entries(seen).map(([id, cell]) => ({ id, kind: 'ship', at: parseCell(cell) })),
  ...more,
});

const view = (round, turn) => ({ sheet: { round }, turn, tuning: TUNING });
const seenIn = (round, speedLimit?) => ({
  kind: 'ship',
  round,
  findings: speedLimit === undefined ? [] : [{ topic: 'engines', reading: { speedLimit, velocity: { x: 0, y: 0 } } }],
});

describe('C3: the strategic officer’s tracks', () => {
  test('hold each new place of one contact, and nothing that was undone', () => {
    const log = [
      sheet(1, { 1: 'A1', 2: 'F6' }),
      sheet(1, { 1: 'A1' }),
      { type: 'called', round: 2 },
      sheet(2, { 1: 'D9' }, { undone: true }),
      sheet(2, { 2: 'G6' }),
      sheet(3, { 1: 'C2' }),
    ];
    expect(trackOf(log, '1').map(({ round, at }) => `${round} ${cellName(at)}`)).toEqual(['1 A1', '3 C2']);
  });

  test('a ship on the red sheet is where it is shown, and off turn it may have moved once', () => {
    expect(whereabouts(view(4, {}), seenIn(4))).toMatchObject({ moves: 0, reach: 0 });
    expect(whereabouts(view(4, null), seenIn(4))).toEqual({ moves: 1, speed: 8, scanned: false, reach: 8 });
  });

  test('a scan of its engines narrows the ring', () => {
    expect(whereabouts(view(4, {}), seenIn(2, 4))).toEqual({ moves: 2, speed: 4, scanned: true, reach: 9 });
  });

  test('no run of legal moves leaves the ring', () => {
    const start = { x: 100, y: 100 };
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }), (speed, moves) => {
        const { reach } = whereabouts(view(1 + moves, {}), seenIn(1, speed));
        for (const { x, y } of cellsWithin({ width: 200, height: 200 }, start, speed)) {
          const end = { x: start.x + (x - start.x) * moves, y: start.y + (y - start.y) * moves };
          expect(distance(start, end)).toBeLessThanOrEqual(reach);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
