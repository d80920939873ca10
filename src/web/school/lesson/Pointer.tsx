import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Box, nextTap, type Way } from './pointing.ts';

/** Tabs, cards and the chart's camera all move the controls without a word to the coach. */
const LOOK_EVERY_MS = 120;

/** A ring around the next control on the way. */
export function Pointer({ way }: Readonly<{ way: Way }>): ReactElement | null {
  const [found, setFound] = useState<Readonly<{ goal: string; box: Box | null }> | null>(null);
  const goal = JSON.stringify(way);
  const look = useEffectEvent(() => setFound({ goal, box: nextTap(way) }));
  useEffect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  if (found?.goal !== goal || !found.box) return null;
  const { left, top, width, height } = found.box;
  return createPortal(<div className="coach-pointer" style={{ left, top, width, height }} />, document.body);
}
