import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { MapSize } from '../../rules/model/space.ts';
import { type Camera, framing, LARGEST_CELL, type Size, uncovering, without } from './camera.ts';
import type { Area, Cover, Edges } from './types.ts';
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

/** Pan and zoom. The view goes back to `focus` whenever that changes, and frames it clear of the `reserved` edges. */
export function useCamera(
  element: RefObject<HTMLDivElement | null>,
  map: MapSize,
  focus: Area | null,
  reserved: Edges,
  cover: Cover | null,
): Viewfinder {
  const size = useSize(element);
  const [camera, setCamera] = useState<Camera>({ x: 0, y: 0, k: 1 });
  const [behaviour] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(6).filter(startsGesture));
  const frame = useRef(0);
  const handled = useRef(false);
  const framed = useRef<Readonly<{ subject: string; size: Size }>>(null);

  const takeOver = useCallback((): void => {
    handled.current = true;
    cancelAnimationFrame(frame.current);
    element.current?.removeAttribute('data-gliding');
  }, [element]);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      if (sourceEvent) takeOver();
      setCamera(transform);
    });
    const selection = select(element.current).call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [behaviour, element, takeOver]);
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
        node.toggleAttribute('data-gliding', done < 1);
        if (done < 1) frame.current = requestAnimationFrame(step);
      };
      step();
    },
    [behaviour, element],
  );

  const home = framing(map, without(size, reserved), focus);
  const { x, y, k } = cover ? uncovering(home, size, cover) : home;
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
    // Left to find it out, d3 would have the page laid out again at every move.
    behaviour.extent([
      [0, 0],
      [size.width, size.height],
    ]);
    if (framed.current?.subject !== subject) handled.current = false;
    if (!handled.current) moveTo({ x, y, k }, framed.current?.size === size);
    framed.current = { subject, size };
  }, [behaviour, moveTo, map.width, map.height, size, smallest, subject, x, y, k]);

  // A view that was set by hand gives way only for the cell that matters most.
  const giveWay = useEffectEvent(() => {
    if (cover && handled.current)
      moveTo(uncovering(camera, size, { ...cover, clearOf: cover.clearOf.slice(0, 1) }), true);
  });
  const covering = JSON.stringify(cover);
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `covering` says when the cover has changed
  useLayoutEffect(() => giveWay(), [covering]);

  function byHand(change: (node: HTMLDivElement) => void): void {
    takeOver();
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
