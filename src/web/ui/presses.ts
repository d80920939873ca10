import { useEffect, useLayoutEffect, useState } from 'react';

// A press often puts another button where its own was. The second half of a double press must not work that one.

/** The pause after which a press is a new one: what desktops allow a double click. */
const DOUBLE_PRESS_MS = 500;
/** Nobody can have meant a button that has been there for less than this. */
const NOTICING_MS = 300;

type Press = Readonly<{ key: string } | { x: number; y: number }>;

let recent: Press | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/** In the page only while a second press is ignored. It takes the taps at the place of the first. */
const shield = Object.assign(document.createElement('div'), { className: 'press-shield' });
// An open dialog then neither makes it inert nor takes a tap on it for one outside.
shield.dataset.reactAriaTopLayer = 'true';
shield.addEventListener('mousedown', (event) => event.preventDefault());

function begin(press: Press | null): void {
  clearTimeout(timer);
  shield.remove();
  recent = press;
}

function onPointerDown({ target, clientX: x, clientY: y }: PointerEvent): void {
  if (target === shield) clearTimeout(timer);
  else begin({ x, y });
}

function onKeyDown(event: KeyboardEvent): void {
  const { key } = event;
  if (shield.isConnected && recent && 'key' in recent && recent.key === key) {
    clearTimeout(timer);
    event.preventDefault();
    event.stopPropagation();
  } else {
    begin(key === 'Enter' || (key === ' ' && event.target instanceof HTMLButtonElement) ? { key } : null);
  }
}

/** The pause counts from the release, so that a key which is held stays one press. */
function onRelease(): void {
  clearTimeout(timer);
  timer = setTimeout(() => begin(null), DOUBLE_PRESS_MS);
}

addEventListener('pointerdown', onPointerDown, { capture: true });
addEventListener('keydown', onKeyDown, { capture: true });
addEventListener('beforeinput', ({ data }) => data !== null && begin(null), { capture: true });
for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, onRelease, { capture: true });

/** Ignores the press just made if it comes again, with the same key or at the same place, without a pause. */
export function ignoreSecondPress(): void {
  if (!recent) return;
  shield.hidden = 'key' in recent;
  if ('x' in recent) Object.assign(shield.style, { left: `${recent.x}px`, top: `${recent.y}px` });
  document.body.append(shield);
}

/** The press that brings, changes or takes away whatever is `shown` counts once. */
export function useSinglePress(shown?: string): void {
  useLayoutEffect(() => {
    ignoreSecondPress();
    return ignoreSecondPress;
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `shown` says when the buttons have changed
  }, [shown]);
}

/** True for a moment whenever `shown` is new: the game, too, can change a button under a finger on its way down. */
export function useJustShown(shown: string, ms = NOTICING_MS): boolean {
  const [noticed, setNoticed] = useState<string | null>(null);
  if (noticed !== null && noticed !== shown) setNoticed(null);
  useEffect(() => {
    const noticing = setTimeout(() => setNoticed(shown), ms);
    return () => clearTimeout(noticing);
  }, [shown, ms]);
  return noticed !== shown;
}
