import { memo, type ReactElement } from 'react';
import type { MapSize } from '../../../rules/model/space.ts';
import { areaOutline, tiles } from './outline.ts';
import type { Overlays } from '../types.ts';

type Props = Pick<Overlays, 'radar' | 'lit' | 'rings' | 'figures' | 'hazards'> & Readonly<{ map: MapSize }>;

/** Whatever covers whole cells. It is drawn in cell units, so panning and zooming do not redraw it. */
export const Areas = memo(function Areas({ map, radar, lit, rings, figures, hazards }: Props): ReactElement {
  return (
    <g aria-hidden="true">
      {hazards?.map((hazard) => (
        <path key={hazard.id} className="chart-hazard" data-type={hazard.type} d={areaOutline(map, hazard)} />
      ))}
      {lit && <path className="chart-lit" d={tiles(lit)} />}
      {figures?.map(({ at, strength }) => (
        <path key={`${at.x} ${at.y}`} className="chart-heat" d={tiles([at])} opacity={0.05 + 0.4 * strength} />
      ))}
      {radar && radar.reach > 0 && <path className="chart-radar" d={areaOutline(map, radar)} />}
      {rings?.map((ring) => (
        <path key={ring.id} className="chart-ring" d={areaOutline(map, ring)} />
      ))}
    </g>
  );
});
