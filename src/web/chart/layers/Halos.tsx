import { type ReactElement, useId } from 'react';
import type { MapSize } from '../../../rules/model/space.ts';
import { Gliding } from '../Gliding.tsx';
import type { Area } from '../types.ts';
import './halos.css';

/** A radar's reach. The one that is `live` sweeps. */
export type Halo = Area & Readonly<{ id: string; tint?: string; live?: boolean }>;

/** Rings that glide and grow with their ships, to go inside a chart. */
export function Halos({ map, halos }: Readonly<{ map: MapSize; halos: readonly Halo[] }>): ReactElement {
  const id = useId();
  return (
    <g clipPath={`url(#${id})`} aria-hidden="true">
      <clipPath id={id}>
        <rect {...map} />
      </clipPath>
      {halos.map(({ id, at, reach, tint, live }) => {
        // Distances are rounded, so a reach takes in the cells whose centres are up to half a cell further.
        const radius = reach > 0 ? reach + 0.5 : 0;
        return (
          <Gliding
            key={id}
            className="halo"
            at={at}
            scale={radius}
            data-live={live || undefined}
            style={{ color: tint }}
          >
            <circle r="1" />
            {live && <circle className="halo-pulse" r="1" />}
          </Gliding>
        );
      })}
    </g>
  );
}
