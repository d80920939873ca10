import type { ReactElement } from 'react';
import type { Picture as Name } from '../../views/occasion.ts';
import { SCENES } from './scenes.tsx';
import './pictures.css';

/** Scattered by two strides that share no factor with the frame. */
const STARS = Array.from({ length: 46 }, (_, n) => `M${(n * n * 37 + n * 89) % 317} ${(n * 53 + n * n * 7) % 127}h.01`);

/** A scenario's drawing. It fills whatever frame it is given, and says nothing that the title beside it does not. */
export function Picture({ of }: Readonly<{ of: Name }>): ReactElement {
  return (
    <svg
      className="picture"
      data-picture={of}
      viewBox="0 0 320 128"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path className="stars" d={STARS.join('')} />
      {SCENES[of]}
    </svg>
  );
}
