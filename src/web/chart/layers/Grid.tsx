import type { ReactElement } from 'react';
import { type Cell, columnName, type MapSize } from '../../../rules/model/space.ts';
import { type Camera, centreOf, RULER, type Size, ticks } from '../camera.ts';

type Props = Readonly<{ map: MapSize; camera: Camera; size: Size }>;

const CLOSEST_LINES = 9;

/** Only the lines in sight are drawn, so a large map costs no more than a small one. */
export function Grid({ map, camera, size }: Props): ReactElement {
  const { x, y, k } = camera;
  const [width, height] = [map.width * k, map.height * k];
  const lines = [
    ...ticks(x, k, size.width, map.width, CLOSEST_LINES).map((column) => `M${x + column * k} ${y}v${height}`),
    ...ticks(y, k, size.height, map.height, CLOSEST_LINES).map((row) => `M${x} ${y + row * k}h${width}`),
  ];
  return (
    <g aria-hidden="true">
      <rect className="chart-space" x={x} y={y} width={width} height={height} />
      <path className="chart-grid" d={lines.join('')} />
    </g>
  );
}

/** Column letters and row numbers, held at the edges. Those of `marked` stand out. */
export function Rulers({ map, camera, size, marked }: Props & Readonly<{ marked: Cell | null }>): ReactElement {
  const { x, y, k } = camera;
  const along = (all: number[], gap: number, mark: number | undefined): number[] =>
    mark === undefined ? all : [...all.filter((tick) => Math.abs(tick - mark) * k >= gap), mark];
  const gap = map.width > 26 ? 20 : 13;
  return (
    <g className="chart-rulers" aria-hidden="true">
      <path d={`M0 0H${size.width}V${RULER}H${RULER}V${size.height}H0Z`} />
      {along(ticks(x, k, size.width, map.width, gap), gap, marked?.x).map((column) => {
        const at = centreOf(camera, { x: column, y: 0 }).x;
        return (
          at > RULER && (
            <text key={column} x={at} y={RULER / 2} data-marked={column === marked?.x || undefined}>
              {columnName(column)}
            </text>
          )
        );
      })}
      {along(ticks(y, k, size.height, map.height, 13), 13, marked?.y).map((row) => {
        const at = centreOf(camera, { x: 0, y: row }).y;
        return (
          at > RULER && (
            <text key={row} x={RULER / 2} y={at} data-marked={row === marked?.y || undefined}>
              {row + 1}
            </text>
          )
        );
      })}
    </g>
  );
}
