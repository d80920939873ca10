import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../../src/web/chart/layout.ts';
import type { Marker } from '../../../../src/web/chart/types.ts';

const PHONE = { width: 354, height: 488 };
const CAMERA = { x: -50, y: 12, k: 25 };

const thing = (kind: Marker['kind'], label: string, x: number, y: number) => ({ id: label, kind, label, at: { x, y } });

/** The side of its shape on which each label stands, such as "NW". */
function sides(...markers: Marker[]) {
  return layOut(markers, [], CAMERA, PHONE).markers.map(({ label, radius }) => {
    if (!label) return null;
    const northSouth = label.y > 0 ? 'S' : label.y < -radius ? 'N' : '';
    return northSouth + (label.x > 0 ? 'E' : label.x < 0 ? 'W' : '');
  });
}

test('a label stands below its shape, or above it when a neighbour is in the way', () => {
  expect(sides(thing('ship', 'Aurora', 8, 8), thing('planet', 'Vesta', 8, 9))).toEqual(['N', 'S']);
});

test('two neighbours at the chart’s edge do not trade names', () => {
  const crowd = [
    thing('unknown', 'Oggetto sconosciuto 4', 13, 11),
    thing('planet', 'Vesta', 11, 13),
    thing('wreck', 'Relitto di Perseveranza', 14, 13),
    thing('ship', 'Corvo', 14, 12),
  ];
  expect(sides(...crowd).slice(2)).toEqual([null, 'W']);
});

test('in a fight among scenery, every ship keeps its name', () => {
  const crowd = [
    thing('unknown', 'Oggetto sconosciuto 6', 8, 8),
    thing('wreck', 'Relitto di Perseveranza', 9, 10),
    thing('planet', 'Vesta', 6, 10),
    thing('ship', 'Aurora', 8, 8),
    { ...thing('ship', 'Corvo', 9, 10), own: true },
  ];
  const { markers } = layOut(crowd, [], { x: 35, y: 45, k: 15 }, PHONE);
  expect(markers.filter(({ marker, label }) => marker.kind === 'ship' && label)).toHaveLength(2);
});

test('a label at a corner of its shape is never in line with the shape next door', () => {
  const cells = fc.uniqueArray(fc.tuple(fc.integer({ min: 9, max: 14 }), fc.integer({ min: 5, max: 9 })), {
    selector: String,
    minLength: 8,
    maxLength: 14,
  });
  let corners = 0;
  const property = fc.property(cells, (cells) => {
    sides(...cells.map(([x, y], i) => thing('planet', `Planet ${i}`, x, y))).forEach((side, i) => {
      if (side?.length !== 2) return;
      corners++;
      const [x, y] = cells[i];
      expect(cells).not.toContainEqual([x, y + (side[0] === 'S' ? 1 : -1)]);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(corners).toBeGreaterThan(0);
});
