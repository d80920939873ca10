import type { ReactElement } from 'react';
import { type Camera, centreOf, type Point } from '../camera.ts';
import { LINE_HEIGHT, pinRadius, shortened } from '../layout.ts';
import type { Overlays, Pin } from '../types.ts';

type Props = Pick<Overlays, 'goals' | 'notes'> & Readonly<{ camera: Camera; labels: ReadonlyMap<Pin, Point | null> }>;

/** A ring about each goal and a flag on each note, with their words wherever there was room. */
export function Pins({ camera, goals, notes, labels }: Props): ReactElement {
  function draw(pin: Pin, className: string, sign: ReactElement): ReactElement {
    const { x, y } = centreOf(camera, pin.at);
    const label = labels.get(pin);
    return (
      <g key={pin.id} className={className} data-later={pin.later || undefined} transform={`translate(${x} ${y})`}>
        {sign}
        {label && (
          <text x={label.x} y={label.y + LINE_HEIGHT - 3}>
            {shortened(pin.text)}
          </text>
        )}
      </g>
    );
  }
  return (
    <g aria-hidden="true">
      {goals?.map((pin) => draw(pin, 'chart-goal', <circle r={pinRadius(camera)} />))}
      {notes?.map((pin) => draw(pin, 'chart-note', <path d="M-4 9V-9l12 4.5L-4 0" />))}
    </g>
  );
}
