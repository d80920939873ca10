import type { ReactElement } from 'react';
import { type Cell, cellName, sameCell } from '../../../rules/model/space.ts';
import { type Camera, centreOf } from '../camera.ts';
import type { Overlays } from '../types.ts';

const SMALLEST_CELL_WITH_FIGURE = 17;
const SMALLEST_CELL_WITH_STOP = 7;

/** Four corner brackets about a cell. */
export function Brackets(props: Readonly<{ camera: Camera; at: Cell; className?: string }>): ReactElement {
  const { x, y } = centreOf(props.camera, props.at);
  const half = Math.max(7, props.camera.k / 2);
  const arm = half * 0.55;
  const corners = [-1, 1].flatMap((east) =>
    [-1, 1].map((south) => `M${x + east * (half - arm)} ${y + south * half}h${east * arm}v${-south * arm}`),
  );
  return <path className={props.className} d={corners.join('')} />;
}

function Course({ camera, from, to, refused }: NonNullable<Overlays['course']> & { camera: Camera }): ReactElement {
  const [start, end] = [centreOf(camera, from), centreOf(camera, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <g className="chart-course" data-refused={refused || undefined} data-to={cellName(to)}>
      <g transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}>
        <path className="chart-course-line" d={`M0 0H${length}`} />
        <path d={`M${length - 8}-5l8 5-8 5`} />
      </g>
      <Brackets camera={camera} at={to} />
    </g>
  );
}

/** Whatever joins or marks cells. It is drawn in pixels, so it stays crisp at any zoom. */
export function Lines({ camera, overlays }: Readonly<{ camera: Camera; overlays: Overlays }>): ReactElement {
  const { course, route = [], tracks, aim, volleys, picked, figures } = overlays;
  const through = (cells: readonly Cell[]): string =>
    cells.map((cell) => `${centreOf(camera, cell).x},${centreOf(camera, cell).y}`).join(' ');
  const on = (cell: Cell): string => `translate(${through([cell])})`;
  return (
    <g aria-hidden="true">
      {camera.k >= SMALLEST_CELL_WITH_FIGURE &&
        figures?.map(({ at, text }) => (
          <text key={cellName(at)} className="chart-figure" fontSize={Math.max(10, camera.k * 0.36)} transform={on(at)}>
            {text}
          </text>
        ))}
      {tracks?.map(({ id, cells }) => (
        <g key={id} className="chart-track">
          <polyline points={through(cells)} />
          {cells.map((cell, i) => (
            <circle key={i} r="3" transform={on(cell)} />
          ))}
        </g>
      ))}
      <g className="chart-route">
        <polyline points={through(route)} />
        {camera.k >= SMALLEST_CELL_WITH_STOP &&
          route.slice(1).map((cell, i) => (
            <g key={i} transform={on(cell)}>
              <circle r="8" />
              <text>{i + 1}</text>
            </g>
          ))}
      </g>
      {course && !sameCell(course.from, course.to) && <Course camera={camera} {...course} />}
      {aim && <polyline className="chart-aim" points={through([aim.from, aim.to])} />}
      {volleys?.map(({ id, from, to, damage }) => (
        <g key={id} className="chart-volley">
          <polyline points={through([from, to])} />
          <g transform={on(to)}>
            <circle r="16" />
            {Boolean(damage) && (
              <text x="16" y="-14">
                −{damage}
              </text>
            )}
          </g>
        </g>
      ))}
      {picked && <Brackets camera={camera} at={picked} className="chart-picked" />}
    </g>
  );
}
