import { type KeyboardEvent, type MouseEvent, type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import { BOWS, type Cell, cellName, isOnMap, type MapSize, sameCell } from '../../rules/model/space.ts';
import { useTranslation } from '../client/language.ts';
import { Areas } from './layers/Areas.tsx';
import { cellAt, centreOf, inSight, type Point } from './camera.ts';
import { ChartMarker } from './ChartMarker.tsx';
import { Grid, Rulers } from './layers/Grid.tsx';
import { emptyCellAt, layOut } from './layout.ts';
import { Brackets, Lines } from './layers/Lines.tsx';
import { Pins } from './layers/Pins.tsx';
import { Sweep } from './layers/Sweep.tsx';
import type { Area, Cover, Edges, Marker, Overlays } from './types.ts';
import { useCamera } from './useCamera.ts';
import './chart.css';
import './layers/overlays.css';

const ZOOM_STEP = 1.5;
const NO_EDGES: Edges = { right: 0, bottom: 0 };
const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: BOWS.N,
  ArrowRight: BOWS.E,
  ArrowDown: BOWS.S,
  ArrowLeft: BOWS.W,
};

type Props = Overlays &
  Readonly<{
    map: MapSize;
    markers: readonly Marker[];
    /** What the view opens on and comes back to; the whole map if absent. */
    focus?: Area | null;
    /** Where the controls stand: the view is framed clear of it. */
    reserved?: Edges;
    cover?: Cover | null;
    /** How much larger than usual the markers and their labels are, for a chart that is read across a room. */
    magnify?: number;
    /** Drawn under the markers, one unit to a cell. */
    children?: ReactNode;
    onPickCell?: (cell: Cell) => void;
    onPickMarker?: (id: string) => void;
    /** Makes every marker draggable. */
    onDragMarker?: (id: string, to: Cell) => void;
  }>;

/**
 * The star chart. It fills its parent, and draws what it is handed.
 *
 * The centre of cell (x, y) lies `data-left + (x + 0.5) × data-cell` pixels from the left of the element with the
 * `application` role, and likewise from `data-top`; `data-gliding` is there while the view moves by itself.
 * Each marker is a button named "label, cell".
 */
export function Chart(props: Props): ReactElement {
  const { map, markers, focus = null, onPickCell, onPickMarker, onDragMarker, radar, lit, rings, figures } = props;
  const { reserved = NO_EDGES, cover = null } = props;
  const { t } = useTranslation();
  const help = useId();
  const surface = useRef<HTMLDivElement>(null);
  const { camera, size, zoomBy, panBy, recentre } = useCamera(surface, map, focus, reserved, cover);
  const touched = useRef<Point | null>(null);
  const [cursor, setCursor] = useState<Cell | null>(null);
  const { goals = [], notes = [], magnify = 1 } = props;
  const lens = { x: camera.x / magnify, y: camera.y / magnify, k: camera.k / magnify };
  const layout = layOut(markers, [...goals, ...notes], lens, {
    width: size.width / magnify,
    height: size.height / magnify,
  });
  const inCells = `translate(${camera.x} ${camera.y}) scale(${camera.k})`;

  function pointOf(event: MouseEvent): Point {
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function cellUnder(event: MouseEvent): Cell | null {
    const point = pointOf(event);
    const cell = cellAt(camera, point);
    return inSight(point, size) && isOnMap(map, cell) ? cell : null;
  }

  /** A browser moves a tap onto any button nearby. A lit cell keeps those that came down on it. */
  function keepForLitCell(event: MouseEvent): void {
    const point = touched.current;
    touched.current = null;
    const cell = point && inSight(point, size) && emptyCellAt(layout.markers, camera, point);
    if (!cell || !onPickCell || !lit?.some((one) => sameCell(one, cell))) return;
    event.stopPropagation();
    onPickCell(cell);
  }

  function bringIntoSight(cell: Cell): void {
    const { x, y } = centreOf(camera, cell);
    if (!inSight({ x, y }, size)) panBy((x - size.width / 2) / camera.k, (y - size.height / 2) / camera.k);
  }

  function steer(way: Cell): void {
    const from = cursor ?? focus?.at ?? { x: Math.floor(map.width / 2), y: Math.floor(map.height / 2) };
    const to = { x: from.x + way.x, y: from.y + way.y };
    if (!isOnMap(map, to)) return;
    setCursor(to);
    bringIntoSight(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    if (way) steer(way);
    else if (event.key === '+') zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoomBy(1 / ZOOM_STEP);
    else if (cursor && (event.key === 'Enter' || event.key === ' ')) onPickCell?.(cursor);
    else return;
    event.preventDefault();
  }

  return (
    <div className="chart">
      {/* oxlint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- an application takes its own keys */}
      <div
        ref={surface}
        className="chart-surface"
        role="application"
        tabIndex={0}
        aria-label={t('chart.name')}
        aria-describedby={help}
        data-left={camera.x}
        data-top={camera.y}
        data-cell={camera.k}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(null)}
        onPointerDownCapture={(event) => (touched.current = pointOf(event))}
        onClickCapture={keepForLitCell}
        onClick={(event) => {
          const cell = cellUnder(event);
          if (cell) onPickCell?.(cell);
        }}
      >
        {size.width > 0 && (
          <svg width={size.width} height={size.height}>
            <Grid map={map} camera={camera} size={size} />
            <g transform={inCells}>
              <Areas map={map} radar={radar} lit={lit} rings={rings} figures={figures} hazards={props.hazards} />
              {props.children}
            </g>
            <Lines camera={camera} overlays={props} />
            <g transform={`scale(${magnify})`}>
              <Pins camera={lens} goals={goals} notes={notes} labels={layout.pins} />
            </g>
            <g transform={inCells}>
              {layout.markers.map((placed) => (
                <ChartMarker
                  key={placed.marker.id}
                  placed={placed}
                  camera={lens}
                  cellUnder={cellUnder}
                  onPick={onPickMarker}
                  onDrag={onDragMarker}
                  onFocus={() => bringIntoSight(placed.marker.at)}
                />
              ))}
            </g>
            {cursor && <Brackets camera={camera} at={cursor} className="chart-picked" />}
            <Rulers map={map} camera={camera} size={size} marked={cursor ?? props.picked ?? props.course?.to ?? null} />
          </svg>
        )}
        {radar && radar.reach > 0 && <Sweep map={map} camera={camera} radar={radar} />}
      </div>
      <p id={help} hidden>
        {t('chart.keys')}
      </p>
      <output className="chart-cursor">{cursor && cellName(cursor)}</output>
      <div className="chart-controls">
        <Control label={t('chart.zoomIn')} path="M5 12H19M12 5V19" onPress={() => zoomBy(ZOOM_STEP)} />
        <Control label={t('chart.zoomOut')} path="M5 12H19" onPress={() => zoomBy(1 / ZOOM_STEP)} />
        <Control
          label={t('chart.recentre')}
          path="M12 2V7M12 17V22M2 12H7M17 12H22M12 5a7 7 0 1 0 .01 0"
          onPress={recentre}
        />
      </div>
    </div>
  );
}

function Control({
  label,
  path,
  onPress,
}: Readonly<{ label: string; path: string; onPress: () => void }>): ReactElement {
  return (
    <button type="button" aria-label={label} title={label} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
