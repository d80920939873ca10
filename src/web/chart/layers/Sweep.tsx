import type { ReactElement } from 'react';
import type { MapSize } from '../../../rules/model/space.ts';
import { type Camera, RULER } from '../camera.ts';
import { areaOutline } from './outline.ts';
import type { Area } from '../types.ts';

const LONGEST_BEAM = 12;

type Props = Readonly<{ map: MapSize; camera: Camera; radar: Area }>;

/** The radar's beam. It is kept out of the SVG, which would otherwise be repainted all evening on a phone's battery. */
export function Sweep({ map, camera, radar }: Props): ReactElement {
  const { x, y, k } = camera;
  const { at } = radar;
  const reach = Math.min(LONGEST_BEAM, radar.reach);
  const side = (2 * reach + 3) * k;
  const clipPath = `path('${areaOutline(map, { at, reach }, k)}')`;
  return (
    <div className="chart-sweep" style={{ top: RULER, left: RULER }}>
      <div style={{ left: x - RULER, top: y - RULER, clipPath }}>
        <div style={{ left: (at.x - reach - 1) * k, top: (at.y - reach - 1) * k, width: side, height: side }} />
      </div>
    </div>
  );
}
