import type { Size } from '../../chart/camera.ts';

/** How a phone is held, or `narrow` if it is upright and has no room for a row of seven tabs. */
export type Hold = 'upright' | 'narrow' | 'sideways';

export type Fit = Readonly<{
  hold: Hold;
  /** What the screen is short of, for text of this size. */
  lacks: readonly ('width' | 'height' | 'more-height')[];
  /** In pixels, the text around the stations. It grows with large text only as far as the screen holds it. */
  frame: number;
}>;

const USUAL_REM = 16;

function holdFor({ width, height }: Size): Hold {
  if (width >= 540 && width >= 1.5 * height) return 'sideways';
  return width < 340 ? 'narrow' : 'upright';
}

/** The header needs a width of twenty, and on a phone's side its column may take a little over a third. */
function largestFrame({ width, height }: Size, sideways: boolean): number {
  if (sideways) return Math.min(USUAL_REM, Math.max(14, width / 54));
  return Math.min(width / 20, Math.max(USUAL_REM, height / 34));
}

/** How the bridge fits a phone on which a rem is so many pixels. */
export function fitFor(size: Size, rem: number): Fit {
  const { width, height } = size;
  const hold = holdFor(size);
  const sideways = hold === 'sideways';
  return {
    hold,
    lacks: [
      ...(width <= 22 * rem ? (['width'] as const) : []),
      ...(sideways || height <= 43 * rem ? (['height'] as const) : []),
      ...(sideways || height <= 38 * rem ? (['more-height'] as const) : []),
    ],
    frame: Math.min(rem, largestFrame(size, sideways)),
  };
}
