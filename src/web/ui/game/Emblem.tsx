import type { ReactElement } from 'react';
import type { Livery } from '../../../rules/model/livery.ts';
import { EMBLEM_PATHS, TINTS } from '../../../views/livery.ts';
import './emblem.css';

/** A crew's emblem in its colour, as tall as the name that it stands beside. */
export function Emblem({ of }: Readonly<{ of: Livery | undefined }>): ReactElement | null {
  if (!of) return null;
  return (
    <svg className="crew-emblem" viewBox="0 0 24 24" aria-hidden="true" data-emblem={of.emblem} data-colour={of.colour}>
      <path d={EMBLEM_PATHS[of.emblem]} fill={TINTS[of.colour]} fillRule="evenodd" />
    </svg>
  );
}
