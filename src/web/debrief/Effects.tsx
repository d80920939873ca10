import type { ReactElement } from 'react';
import { type Cell, distance, sameCell } from '../../rules/model/space.ts';
import type { Salvo, Scene, Wake } from './scene.ts';
import './effects.css';

const MOST_SHOTS_DRAWN = 8;
/** How far each point of an explosion, and each notch between two, lies from its centre. */
const RAYS = [2.3, 0.9, 1.5, 0.8, 2, 1, 1.4, 0.8, 2.4, 0.9, 1.6, 0.8, 1.9, 1, 1.5, 0.9, 2.1, 0.8];
const STAR = `M${RAYS.map((length, index) => {
  const angle = (2 * Math.PI * index) / RAYS.length;
  return `${length * Math.sin(angle)} ${-length * Math.cos(angle)}`;
}).join('L')}Z`;

function centre({ x, y }: Cell): string {
  return `${x + 0.5} ${y + 0.5}`;
}

/** Bowed `cells` to one side, so that fire and return fire do not hide each other. */
function arc(from: Cell, to: Cell, cells: number): string {
  const bow = cells / Math.max(1, distance(from, to));
  const bend = { x: (from.x + to.x) / 2 - (to.y - from.y) * bow, y: (from.y + to.y) / 2 + (to.x - from.x) * bow };
  return `M${centre(from)}Q${centre(bend)} ${centre(to)}`;
}

/** The older a leg, the fainter. The latest draws itself as the ship flies it. */
function WakeLine({ cells, tint }: Wake): ReactElement {
  return (
    <g className="wake" style={{ color: tint }}>
      {cells.map((to, index) => {
        const from = cells[index - 1];
        if (!from || sameCell(from, to)) return null;
        const path = `M${centre(from)}L${centre(to)}`;
        const age = cells.length - 1 - index;
        return (
          <path
            key={age === 0 ? path : index}
            d={path}
            pathLength={1}
            opacity={0.75 * 0.82 ** age}
            data-latest={age === 0 || undefined}
          />
        );
      })}
    </g>
  );
}

/** One streak for each shot, then a ring if the shields stopped any and a burst if any got through. */
function SalvoFlight({ from, at, tint, weapon, shots, hits, damage, returned }: Salvo): ReactElement {
  const spread = weapon === 'phaser' ? 0.08 : 0.3;
  return (
    <g className="salvo" data-weapon={weapon} data-returned={returned || undefined} style={{ color: tint }}>
      {from &&
        Array.from({ length: Math.min(shots, MOST_SHOTS_DRAWN) }, (_, shot) => {
          const path = arc(from, at, spread * (shot + 1));
          const animationDelay = `calc(var(--fire) + var(--glide) * ${shot / 10})`;
          return (
            <g key={shot} data-missed={shot >= hits || undefined}>
              <path className="salvo-trace" d={path} style={{ animationDelay }} />
              <path className="salvo-shot" d={path} pathLength={1} style={{ animationDelay }} />
            </g>
          );
        })}
      <g transform={`translate(${centre(at)})`}>
        {hits > damage && <circle className="salvo-shield" r="0.7" />}
        {damage > 0 && <circle className="salvo-burst" r={0.75 + Math.min(damage, 6) * 0.1} />}
      </g>
    </g>
  );
}

export function Effects({ scene, frame }: Readonly<{ scene: Scene; frame: number }>): ReactElement {
  return (
    <g className="effects" aria-hidden="true">
      {scene.wakes.map((wake) => (
        <WakeLine key={wake.id} {...wake} />
      ))}
      {/* Keyed, so that each turn's effects play afresh. */}
      <g key={frame}>
        {scene.talks.map(({ from, to }, index) => (
          <path key={index} className="talk" d={arc(from, to, 1.5)} />
        ))}
        {scene.salvos.map((salvo, index) => (
          <SalvoFlight key={index} {...salvo} />
        ))}
        {scene.blasts.map((at, index) => (
          <g key={index} className="blast" transform={`translate(${centre(at)})`}>
            <circle className="blast-wave" r="6" />
            <path d={STAR} />
          </g>
        ))}
      </g>
    </g>
  );
}
