import { useCallback, useEffect, useState } from 'react';
import { sameCell } from '../../rules/model/space.ts';
import type { Story } from './replay.ts';

const SPEEDS = [1, 2, 4, 8] as const;
const BEAT_MS = 1500;

export type Player = Readonly<{
  frame: number;
  playing: boolean;
  speed: number;
  toggle: () => void;
  faster: () => void;
  /** Pauses there. */
  goTo: (frame: number) => void;
}>;

/** It lingers over a highlight or a fight, and hurries over a ship that only stays where it is. */
function beatsAt({ frames, highlights }: Story, frame: number): number {
  const news = frames[frame]?.lines.flatMap((line) => (line.master ? [line.news] : [])) ?? [];
  if (highlights.some((highlight) => highlight.frame === frame)) return 3;
  if (news.some(({ type }) => type === 'fired' || type === 'said')) return 2.4;
  return news.every((told) => told.type === 'started' || (told.type === 'moved' && sameCell(told.from, told.to)))
    ? 0.3
    : 1;
}

export function usePlayer(story: Story): Player {
  const last = story.frames.length - 1;
  const [{ wanted, running }, setPlace] = useState({ wanted: 0, running: false });
  const [speed, setSpeed] = useState<number>(SPEEDS[0]);
  const frame = Math.max(0, Math.min(last, wanted));
  const playing = running && frame < last;

  useEffect(() => {
    if (!playing) return undefined;
    const next = (): void => setPlace({ wanted: frame + 1, running: true });
    const timer = setTimeout(next, (beatsAt(story, frame) * BEAT_MS) / speed);
    return () => clearTimeout(timer);
  }, [story, frame, playing, speed]);

  return {
    frame,
    playing,
    speed,
    toggle: () => setPlace({ wanted: frame === last ? 0 : frame, running: !playing }),
    faster: () => setSpeed(SPEEDS.find((other) => other > speed) ?? SPEEDS[0]),
    goTo: useCallback((to: number) => setPlace({ wanted: to, running: false }), []),
  };
}
