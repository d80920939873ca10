import { useSyncExternalStore } from 'react';

const USUAL_HEIGHT = 680;
const USUAL_WIDTH = 1200;

function watch(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** Markers grow with the screen, since a larger one is watched from further away. */
export function useMagnify(): number {
  return useSyncExternalStore(watch, () => Math.max(1, Math.min(innerHeight / USUAL_HEIGHT, innerWidth / USUAL_WIDTH)));
}
