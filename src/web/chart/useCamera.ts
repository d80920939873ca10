import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { MapSize } from '../../rules/space.ts';
import { type Camera, framing, LARGEST_CELL, type Size } from './camera.ts';
import type { Area } from './types.ts';
import { useSize } from './useSize.ts';

const GLIDE_MS = 450;

export type Viewfinder = Readonly<{
  camera: Camera;
  size: Size;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
  recentre: () => void;
}>;

function startsGesture(event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel') return true;
  const onDraggable = event.target instanceof Element && event.target.closest('[data-draggable]');
  return !onDraggable && !('button' in event && event.button !== 0);
}

/** Pan and zoom. The view goes back to `focus` whenever that changes. */
export function useCamera(element: RefObject<HTMLDivElement | null>, map: MapSize, focus: Area | null): Viewfinder {
  const size = useSize(element);
  const [camera, setCamera] = useState<Camera>({ x: 0, y: 0, k: 1 });
  const [behaviour] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(6).filter(startsGesture));
  const frame = useRef(0);
  const handled = useRef(false);
  const framed = useRef<string | null>(null);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      if (sourceEvent) {
        handled.current = true;
        cancelAnimationFrame(frame.current);
      }
      setCamera(transform);
    });
    const selection = select(element.current).call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [behaviour, element]);
  useEffect(() => () => cancelAnimationFrame(frame.current), []);

  const moveTo = useCallback(
    (to: Camera, glide: boolean): void => {
      const node = element.current;
      if (!node) return;
      cancelAnimationFrame(frame.current);
      const from = zoomTransform(node);
      const began = performance.now();
      const instant = !glide || matchMedia('(prefers-reduced-motion: reduce)').matches;
      const step = (): void => {
        const done = instant ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
        const mix = (key: keyof Camera): number => to[key] + (from[key] - to[key]) * (1 - done) ** 3;
        behaviour.transform(select(node), zoomIdentity.translate(mix('x'), mix('y')).scale(mix('k')));
        if (done < 1) frame.current = requestAnimationFrame(step);
      };
      step();
    },
    [behaviour, element],
  );

  const { x, y, k } = framing(map, size, focus);
  const smallest = framing(map, size, null).k;
  const subject = JSON.stringify(focus);
  useLayoutEffect(() => {
    if (size.width === 0) return;
    // The slack lets an edge cell be brought out from under the controls.
    const slack = Math.max(map.width, map.height) / 3;
    behaviour.scaleExtent([smallest * 0.8, LARGEST_CELL]).translateExtent([
      [-slack, -slack],
      [map.width + slack, map.height + slack],
    ]);
    const changed = framed.current !== subject;
    if (changed) handled.current = false;
    if (!handled.current) moveTo({ x, y, k }, changed && framed.current !== null);
    framed.current = subject;
  }, [behaviour, moveTo, map.width, map.height, size.width, smallest, subject, x, y, k]);

  function byHand(change: (node: HTMLDivElement) => void): void {
    handled.current = true;
    cancelAnimationFrame(frame.current);
    if (element.current) change(element.current);
  }

  return {
    camera,
    size,
    zoomBy: (factor) => byHand((node) => behaviour.scaleBy(select(node), factor)),
    panBy: (east, south) => byHand((node) => behaviour.translateBy(select(node), -east, -south)),
    recentre: () => {
      handled.current = false;
      moveTo({ x, y, k }, true);
    },
  };
}
