// A dark phone hears no call. Only a secure page may ask for the screen to stay on, so the others play a film.
import { useEffect, useSyncExternalStore } from 'react';
import { playFilm, stopFilm } from './film.ts';

let wanters = 0;
let lock: WakeLockSentinel | null = null;
let asking = false;
/** As when a phone is saving its battery. */
let refused = false;
const changes = new EventTarget();

async function askForLock(): Promise<void> {
  asking = true;
  lock = await navigator.wakeLock.request('screen').catch(() => null);
  asking = false;
  refused = lock === null;
  changes.dispatchEvent(new Event('change'));
  if (wanters === 0) rest();
  else if (refused) playFilm();
  else stopFilm();
}

function renew(event?: Event): void {
  if (wanters === 0 || document.hidden) return;
  if (!isSure()) playFilm(event?.type === 'click');
  if ('wakeLock' in navigator && !asking && (!lock || lock.released)) void askForLock();
}

function rest(): void {
  void lock?.release();
  stopFilm();
}

// A hidden page loses both means, and Safari grants them only in a tap.
for (const moment of ['visibilitychange', 'click', 'keydown']) addEventListener(moment, renew, { capture: true });

/** Keeps the screen on while `wanted`, as far as the browser lets it. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    wanters += 1;
    renew();
    return () => {
      wanters -= 1;
      if (wanters === 0) rest();
    };
  }, [wanted]);
}

function isSure(): boolean {
  return 'wakeLock' in navigator && !refused;
}

function watch(notify: () => void): () => void {
  changes.addEventListener('change', notify);
  return () => changes.removeEventListener('change', notify);
}

/** False where the screen depends on the film, which not every phone heeds. */
export function useSurelyAwake(): boolean {
  return useSyncExternalStore(watch, isSure);
}
