import { memo, type ReactElement, useId } from 'react';
import type { MapSize } from '../../rules/space.ts';
import { areaOutline, tiles } from './outline.ts';
import type { Area, Overlays } from './types.ts';

const SWEEP_SLICES = 12;
const SLICE_DEGREES = 4;

function Radar({ map, area }: Readonly<{ map: MapSize; area: Area }>): ReactElement {
  const clip = useId();
  const outline = areaOutline(map, area);
  const length = area.reach + 1.5;
  const slice = `M0 0H${length}v${-length * Math.tan((SLICE_DEGREES * Math.PI) / 180)}Z`;
  return (
    <>
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path className="chart-radar" d={outline} />
      <g clipPath={`url(#${clip})`}>
        <g transform={`translate(${area.at.x + 0.5} ${area.at.y + 0.5})`}>
          <g className="chart-sweep">
            {Array.from({ length: SWEEP_SLICES }, (_, i) => (
              <path key={i} d={slice} transform={`rotate(${-i * SLICE_DEGREES})`} opacity={0.2 * 0.78 ** i} />
            ))}
          </g>
        </g>
      </g>
    </>
  );
}

type Props = Pick<Overlays, 'radar' | 'lit' | 'rings' | 'figures'> & Readonly<{ map: MapSize }>;

/** Whatever covers whole cells. It is drawn in cell units, so panning and zooming do not redraw it. */
export const Areas = memo(function Areas({ map, radar, lit, rings, figures }: Props): ReactElement {
  return (
    <g aria-hidden="true">
      {lit && <path className="chart-lit" d={tiles(lit)} />}
      {figures?.map(({ at, strength }) => (
        <path key={`${at.x} ${at.y}`} className="chart-heat" d={tiles([at])} opacity={0.05 + 0.4 * strength} />
      ))}
      {radar && radar.reach > 0 && <Radar map={map} area={radar} />}
      {rings?.map((ring) => (
        <path key={ring.id} className="chart-ring" d={areaOutline(map, ring)} />
      ))}
    </g>
  );
});
