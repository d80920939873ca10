import { memo, type ReactElement } from 'react';
import type { Kind } from '../../rules/model/contacts.ts';
import { type Facing, FACINGS } from '../../rules/model/space.ts';
import './shapes.css';

/** Each is drawn about the origin, 24 units across. */
const SHAPES: Readonly<Record<Kind, ReactElement>> = {
  ship: (
    <>
      <path className="shape-body" d="M0-11.5 3.5-2 9 6.5V10L3 6.5 0 8.5-3 6.5-9 10V6.5L-3.5-2Z" />
      <path d="M0-4V3" />
    </>
  ),
  pod: (
    <>
      <path className="shape-body" d="M-3-7H3L7 5Q0 9.5-7 5Z" />
      <circle cy="0.5" r="1.8" />
    </>
  ),
  wreck: (
    <>
      <path className="shape-body" d="M-2-10 3-3 0-1-1.5-3.5-6 0Z" />
      <path className="shape-body" d="M-7 4-2.5 1-.5 4 4 1 9 9 2 7-8 10Z" />
      <path d="M7-6 9-8M8-2H10.5" />
    </>
  ),
  planet: (
    <>
      <circle className="shape-body" r="7.5" />
      <path d="M-7-2.5C-15 1-12.5 5.5 1 3S15-4.5 6.5-3.8" transform="rotate(-14)" />
    </>
  ),
  station: (
    <>
      <path className="shape-body" d="M-7.5-7.5H7.5V7.5H-7.5Z" />
      <circle r="3" />
      <path d="M0-11.5V-3M0 3V11.5M-11.5 0H-3M3 0H11.5" />
    </>
  ),
  unknown: (
    <>
      <path className="shape-body" d="M0-11.5 11.5 0 0 11.5-11.5 0Z" />
      <path d="M-2.7-2.3A2.7 2.7 0 1 1 1 .2Q0 .8 0 2M0 5V5.1" />
    </>
  ),
};

const CLOUD = <path d="M-6 7a4.5 4.5 0 0 1-1-9 6.5 6.5 0 0 1 12.5-1.5A5.3 5.3 0 0 1 6 7Z" />;

type Props = Readonly<{ kind: Kind; facing?: Facing | null; own?: boolean; cloaked?: boolean; cloud?: boolean }>;

export const Shape = memo(function Shape({ kind, facing, own, cloaked, cloud }: Props): ReactElement {
  const turned = kind === 'ship' && facing ? FACINGS.indexOf(facing) * 45 : 0;
  return (
    <g
      className="shape"
      data-kind={kind}
      data-own={own || undefined}
      data-cloaked={cloaked || undefined}
      transform={`rotate(${turned})`}
    >
      {cloud ? CLOUD : SHAPES[kind]}
    </g>
  );
});

/** A thing's shape, to go beside its name in a line of text. */
export function KindIcon(props: Props): ReactElement {
  return (
    <svg className="kind-icon" viewBox="-14 -14 28 28" aria-hidden="true">
      <Shape {...props} />
    </svg>
  );
}
