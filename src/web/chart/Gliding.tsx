import { type ReactElement, type SVGProps, useLayoutEffect, useRef } from 'react';
import type { Cell } from '../../rules/model/space.ts';

type Pose = Cell & Readonly<{ scale: number }>;
type Props = Omit<SVGProps<SVGGElement>, 'scale'> & Readonly<{ at: Cell; scale?: number }>;

function transformOf({ x, y, scale }: Pose): string {
  return `translate(${x + 0.5} ${y + 0.5}) scale(${scale})`;
}

/**
 * A group on a cell's centre, which glides when that changes, for as long as its CSS `transition-duration` says.
 * It moves by SVG's attribute: WebKit applies the page's zoom twice to a CSS transform, and does not animate the attribute.
 */
export function Gliding({ at: { x, y }, scale = 1, ...rest }: Props): ReactElement {
  const group = useRef<SVGGElement>(null);
  const drawn = useRef<Pose>({ x, y, scale });

  useLayoutEffect(() => {
    const [node, from, to] = [group.current, drawn.current, { x, y, scale }];
    if (!node || transformOf(from) === transformOf(to)) return undefined;
    const lasts = Number.parseFloat(getComputedStyle(node).transitionDuration) * 1000;
    const began = performance.now();
    let frame = 0;
    const step = (): void => {
      const done = lasts > 0 ? Math.min(1, (performance.now() - began) / lasts) : 1;
      const left = (1 + Math.cos(Math.PI * done)) / 2;
      const mix = (key: keyof Pose): number => to[key] + (from[key] - to[key]) * left;
      drawn.current = { x: mix('x'), y: mix('y'), scale: mix('scale') };
      node.setAttribute('transform', transformOf(drawn.current));
      if (done < 1) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [x, y, scale]);

  // Other browsers would run a transition of their own behind each step.
  const style = { ...rest.style, transitionProperty: 'none' };
  return <g {...rest} ref={group} style={style} transform={transformOf({ x, y, scale })} />;
}
