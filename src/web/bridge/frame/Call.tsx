import { type ReactElement, useEffect, useState } from 'react';
import type { ClockView } from '../../../views/types.ts';
import { crewName } from '../../../words/names.ts';
import { clockFace, useSecondsLeft } from '../../ui/game/Countdown.tsx';
import { useTranslation } from '../../client/language.ts';
import { play } from '../../ui/game/sounds.ts';
import { useAboard } from '../context.ts';

const FULL_SCREEN_MS = 2500;
const TICKS_FROM = 10;
const GESTURES = ['pointerdown', 'keydown'];

/** T2. The red screen lets every touch and key through, and gives way at the first one or by itself. */
export function Call({ clock }: Readonly<{ clock: ClockView }>): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { view, viewAt } = useAboard();
  const [showing, setShowing] = useState(true);
  const seconds = useSecondsLeft(clock, viewAt);

  useEffect(() => {
    play('call');
    const giveWay = (): void => setShowing(false);
    const timer = setTimeout(giveWay, FULL_SCREEN_MS);
    for (const gesture of GESTURES) addEventListener(gesture, giveWay, { capture: true });
    return () => {
      clearTimeout(timer);
      for (const gesture of GESTURES) removeEventListener(gesture, giveWay, { capture: true });
    };
  }, []);

  useEffect(() => {
    if (seconds !== null && seconds > 0 && seconds <= TICKS_FROM) play('tick');
  }, [seconds]);

  if (!showing) return null;
  return (
    <div className="call" role="alert">
      <p className="call-ship">
        {crewName(view.ship, t)} · {t('terms.sheet.red')}
      </p>
      <p className="call-title">{t('bridge.call.title')}</p>
      <p className="call-clock" aria-hidden="true">
        {seconds !== null && clockFace(seconds)}
      </p>
      <p>{view.seal ? t('seal.stopped') : t('bridge.call.contacts', { count: view.sheet.contacts.length })}</p>
    </div>
  );
}
