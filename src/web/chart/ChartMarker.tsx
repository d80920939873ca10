import { type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { type Cell, cellName, sameCell } from '../../rules/model/space.ts';
import type { Camera } from './camera.ts';
import { Gliding } from './Gliding.tsx';
import { LINE_HEIGHT, type Placed, shortened } from './layout.ts';
import { Shape } from './Shape.tsx';

const SHAPE_RADIUS = 12;
const DRAG_FROM_PIXELS = 8;

type Props = Readonly<{
  placed: Placed;
  camera: Camera;
  cellUnder: (event: PointerEvent) => Cell | null;
  onFocus: () => void;
  onPick?: (id: string) => void;
  onDrag?: (id: string, to: Cell) => void;
}>;

export function ChartMarker({ placed, camera, cellUnder, onFocus, onPick, onDrag }: Props): ReactElement {
  const { marker, shift, radius, label } = placed;
  const grip = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const [heldOver, setHeldOver] = useState<Cell | null>(null);

  const dragging = onDrag && {
    'data-draggable': true,
    onPointerDown: (event: PointerEvent): void => {
      grip.current = { x: event.clientX, y: event.clientY, dragged: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent): void => {
      const held = grip.current;
      if (!held || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      held.dragged ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > DRAG_FROM_PIXELS;
      if (held.dragged) setHeldOver(cellUnder(event));
    },
    onPointerUp: (): void => {
      if (heldOver && !sameCell(heldOver, marker.at)) onDrag(marker.id, heldOver);
    },
    onLostPointerCapture: (): void => setHeldOver(null),
  };

  return (
    <Gliding
      className="chart-marker"
      at={heldOver ?? marker.at}
      style={{ color: marker.tint }}
      data-dimmed={marker.dimmed || undefined}
      data-own={marker.own || undefined}
      data-held={heldOver ? true : undefined}
    >
      <g transform={`scale(${1 / camera.k}) translate(${shift.x} ${shift.y})`}>
        {marker.selected && <circle className="chart-selected" r={radius + (shift.x || shift.y ? 1 : 5)} />}
        <g transform={`scale(${radius / SHAPE_RADIUS})`}>
          <Shape
            kind={marker.kind}
            facing={marker.facing}
            own={marker.own}
            cloaked={marker.cloaked}
            cloud={marker.cloud}
          />
        </g>
        {label && (
          <text className="chart-label" x={label.x} y={label.y + LINE_HEIGHT - 3} aria-hidden="true">
            {heldOver ? cellName(heldOver) : shortened(marker.label)}
            <tspan x={label.x} dy={LINE_HEIGHT - 1}>
              {marker.caption}
            </tspan>
          </text>
        )}
        <circle
          className="chart-target"
          r={radius + 2}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- SVG has no button element
          role="button"
          tabIndex={0}
          aria-label={[marker.label, cellName(marker.at), marker.caption].filter(Boolean).join(', ')}
          data-marker={marker.id}
          data-at={cellName(marker.at)}
          {...dragging}
          onFocus={(event) => event.currentTarget.matches(':focus-visible') && onFocus()}
          onClick={(event) => {
            if (!onPick && !grip.current?.dragged) return;
            event.stopPropagation();
            if (!grip.current?.dragged) onPick?.(marker.id);
            grip.current = null;
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== ' ') return;
            event.preventDefault();
            event.stopPropagation();
            onPick?.(marker.id);
          }}
        />
      </g>
    </Gliding>
  );
}
