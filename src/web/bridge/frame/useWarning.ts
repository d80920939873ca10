import { useEffect, useRef } from 'react';
import type { CrewView } from '../../../views/types.ts';
import { play } from '../../ui/game/sounds.ts';
import { sealHitch } from '../order/seal-state.ts';

const SOON_SECONDS = 15;

/** Whether the call is near. A crew that had a wait ahead of it, and no order set to go by itself, also hears so. */
export function useWarning(view: CrewView, sounding: boolean): boolean {
  const waiting = view.status === 'playing' && !view.turn && !view.ship.withdrawn && !view.autopilot && !view.fleet;
  const soon = waiting && (view.turnsUntilOurs <= 1 || (view.secondsUntilOurs ?? Infinity) <= SOON_SECONDS);
  const sealed = view.seal !== null && sealHitch(view) === null;
  const wasFar = useRef(false);
  useEffect(() => {
    if (soon && wasFar.current && sounding && !sealed) play('soon');
    wasFar.current = waiting && !soon;
  }, [waiting, soon, sounding, sealed]);
  return soon;
}
