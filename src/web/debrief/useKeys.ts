import { useEffect } from 'react';
import type { Story } from './replay.ts';
import type { Player } from './usePlayer.ts';

/** Controls that have their own use for the space bar, and for the arrows. */
const PRESSED = 'button, a';
const STEERED = 'input, [role=radiogroup], [role=tablist]';

/** A control that kept the focus after a click would take the replay's keys for itself. */
function letGo({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && !focused.matches('input')) focused.blur();
}

/** Page Up and Page Down are what a presenter's clicker sends, so they go from one highlight to the next. */
export function useKeys(story: Story, player: Player, look: (eyes: string | null) => void): void {
  useEffect(() => {
    addEventListener('click', letGo, { capture: true });
    return () => removeEventListener('click', letGo, { capture: true });
  }, []);
  useEffect(() => {
    const { step, goTo, toggle } = player;
    const last = story.frames.length - 1;
    const stops = story.highlights.map((highlight) => highlight.frame).concat(last);
    const steering: Readonly<Record<string, number>> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: last,
    };
    const leaping: Readonly<Record<string, number>> = {
      PageUp: stops.findLast((stop) => stop < step) ?? 0,
      PageDown: stops.find((stop) => stop > step) ?? last + 1,
    };
    const onKey = (event: KeyboardEvent): void => {
      const { key, target } = event;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const on = (controls: string): boolean => target instanceof Element && target.closest(controls) !== null;
      const to = leaping[key] ?? (on(STEERED) ? undefined : steering[key]);
      const crew = story.crews[Number(key) - 1];
      if (to !== undefined) goTo(to);
      else if (key === ' ' && !on(PRESSED)) toggle();
      else if (key === '0' || crew) look(crew?.id ?? null);
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [story, player, look]);
}
