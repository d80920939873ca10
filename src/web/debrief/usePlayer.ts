import { useCallback, useEffect, useState } from 'react';
import { sameCell } from '../../rules/model/space.ts';
import { finaleOf, type Story } from './replay.ts';

const SPEEDS = [1, 2, 4, 8] as const;
const BEAT_MS = 1500;

export type Player = Readonly<{
  /** A frame, or the finale, during which `frame` stays at the last. */
  step: number;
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
  const captions = highlights.filter((highlight) => highlight.frame === frame).length;
  if (captions > 0) return 1 + 2 * captions;
  if (news.some(({ type }) => type === 'fired' || type === 'said')) return 2.4;
  return news.every((told) => told.type === 'started' || (told.type === 'moved' && sameCell(told.from, told.to)))
    ? 0.3
    : 1;
}

export function usePlayer(story: Story): Player {
  const last = finaleOf(story) ?? story.frames.length - 1;
  const [{ wanted, running }, setPlace] = useState({ wanted: 0, running: false });
  const [speed, setSpeed] = useState<number>(SPEEDS[0]);
  const step = Math.max(0, Math.min(last, wanted));
  const frame = Math.min(step, story.frames.length - 1);
  const playing = running && step < last;

  useEffect(() => {
    if (!playing) return undefined;
    const next = (): void => setPlace({ wanted: frame + 1, running: true });
    const timer = setTimeout(next, (beatsAt(story, frame) * BEAT_MS) / speed);
    return () => clearTimeout(timer);
  }, [story, frame, playing, speed]);

  return {
    step,
    frame,
    playing,
    speed,
    toggle: () => setPlace({ wanted: step === last ? 0 : step, running: !playing }),
    faster: () => setSpeed(SPEEDS.find((other) => other > speed) ?? SPEEDS[0]),
    goTo: useCallback((to: number) => setPlace({ wanted: to, running: false }), []),
  };
}
