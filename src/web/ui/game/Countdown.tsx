import { type ReactElement, useEffect, useState } from 'react';
import type { ClockView } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';

const TICK_MS = 100;

/**
 * Whole seconds left; null with no clock, or with no link to say whether it has been stopped or beaten. The device's own
 * date plays no part: `viewAt` is from `useLive`.
 */
export function useSecondsLeft(clock: ClockView | null, viewAt: number | null): number | null {
  const [ticked, setTicked] = useState({ viewAt: NaN, seconds: 0 });
  const { msLeft = 0, clockRunning = false } = clock ?? {};

  useEffect(() => {
    if (!clockRunning || viewAt === null) return;
    const timer = setInterval(() => {
      const seconds = Math.ceil(Math.max(0, msLeft - (performance.now() - viewAt)) / 1000);
      setTicked((last) => (last.viewAt === viewAt && last.seconds === seconds ? last : { viewAt, seconds }));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [msLeft, clockRunning, viewAt]);

  if (!clock?.timed || viewAt === null) return null;
  return clockRunning && ticked.viewAt === viewAt ? ticked.seconds : Math.ceil(msLeft / 1000);
}

/** `0:42` */
export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

type Props = Readonly<{ clock: ClockView; viewAt: number | null; className?: string }>;

export function Countdown({ clock, viewAt, className = '' }: Props): ReactElement | null {
  const { t } = useTranslation();
  const seconds = useSecondsLeft(clock, viewAt);
  if (!clock.timed) return null;
  return (
    <span role="timer" aria-label={t('ui.timeLeft')} className={`countdown ${className}`}>
      {seconds === null ? '–:––' : clockFace(seconds)}
    </span>
  );
}
