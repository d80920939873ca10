// Back lands on the lower of the page's two entries, and the page steps forward again. It never adds an entry in
// answer to Back: browsers skip those that no tap asked for, and the next Back would leave the site.
import { useEffect, useEffectEvent } from 'react';
import { currentEntry, pushEntry, replaceEntry } from './history-entry.ts';

/** From the bottom up. Within a layer, whatever opened last is on top. */
const LAYERS = ['page', 'view', 'card', 'dialog'] as const;
type Layer = (typeof LAYERS)[number];

const open = new Set<Readonly<{ layer: Layer; onBack: () => void }>>();
let last = { entry: currentEntry(), path: location.pathname };
/** To Chrome, a tap from before the last Back no longer counts, and to Safari, one from long ago. */
let tappedAt = 0;
const TAP_COUNTS_MS = 5000;

function doubleEntry(): void {
  const { secret, upper } = currentEntry();
  if (upper || open.size === 0 || Date.now() - tappedAt > TAP_COUNTS_MS) return;
  const pair = Math.random();
  replaceEntry({ secret, pair });
  pushEntry({ secret, pair, upper: true });
  last = { entry: currentEntry(), path: location.pathname };
}

function answerBack(): void {
  const top = LAYERS.flatMap((layer) => [...open].filter((one) => one.layer === layer)).at(-1);
  // What was open has been closed by hand, so this Back is meant for the page before.
  if (!top) return history.back();
  history.forward();
  top.onBack();
}

addEventListener('popstate', ({ isTrusted }) => {
  if (isTrusted) tappedAt = 0;
  const { pair, upper } = currentEntry();
  if (last.entry.upper && !upper && pair === last.entry.pair) {
    // The page may have followed its crew to the next game since the lower entry was written.
    replaceEntry({ ...last.entry, upper: false }, last.path);
    answerBack();
  }
  last = { entry: currentEntry(), path: location.pathname };
});

function onTap(event: Event): void {
  if (event instanceof KeyboardEvent && event.key === 'Escape') return;
  tappedAt = Date.now();
  doubleEntry();
}
for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, onTap, { capture: true });

/** While `wanted` and on top, Back calls `onBack` and stays on the page. A page that nobody has touched cannot. */
export function useBack(layer: Layer, onBack: () => void, wanted = true): void {
  const answer = useEffectEvent(onBack);
  useEffect(() => {
    if (!wanted) return undefined;
    const one = { layer, onBack: () => answer() };
    open.add(one);
    doubleEntry();
    return () => void open.delete(one);
  }, [layer, wanted]);
}
