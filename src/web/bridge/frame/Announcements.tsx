import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogEvent } from '../../../views/types.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, type Tone } from '../../ui/Notice.tsx';
import { play, type Sound } from '../../ui/sounds.ts';
import { useRemembered } from '../../ui/storage.ts';
import { useAboard } from '../context.ts';

/** One that `stays` waits to be dismissed, through a sleep or a reload. One with no `tone` is only heard. */
type Manner = Readonly<{ tone?: Tone; sound?: Sound; stays?: true }>;

const MANNERS: Readonly<Partial<Record<LogEvent['type'], Manner>>> = {
  message: { tone: 'info', sound: 'hail', stays: true },
  distress: { tone: 'warn', sound: 'hail', stays: true },
  answered: { tone: 'info', sound: 'hail' },
  hailed: { sound: 'hail' },
  go: { tone: 'good', sound: 'go' },
  stop: { tone: 'info', sound: 'stop' },
  said: { tone: 'info' },
  noAnswer: { tone: 'info' },
  distressRelayed: { tone: 'info' },
  distressUnheard: { tone: 'info' },
  struck: { tone: 'warn', sound: 'hit' },
  fired: { tone: 'info', sound: 'volley' },
  targetDestroyed: { tone: 'good' },
  shipLost: { tone: 'warn', sound: 'hit' },
  hardLanding: { tone: 'warn', sound: 'hit' },
  rescued: { tone: 'good' },
  received: { tone: 'good' },
  encounter: { tone: 'warn', sound: 'hail' },
  quirk: { tone: 'warn', sound: 'hail' },
  affected: { tone: 'warn' },
  displaced: { tone: 'warn' },
  located: { tone: 'info' },
  itemGained: { tone: 'good' },
  delivered: { tone: 'good' },
  newMission: { tone: 'info', sound: 'hail', stays: true },
  autopilot: { tone: 'info' },
  failed: { tone: 'warn' },
  putOut: { tone: 'warn' },
  timedOut: { tone: 'warn' },
  skipped: { tone: 'info' },
  shipEdited: { tone: 'info' },
  consentAsked: { tone: 'warn', sound: 'hail' },
  boarded: { tone: 'warn', sound: 'hail' },
  boardersLeft: { tone: 'info' },
  partyLeft: { tone: 'good', sound: 'go' },
  partyRefused: { tone: 'info' },
  partyBack: { tone: 'info', sound: 'stop' },
  objectiveDone: { tone: 'good', sound: 'go' },
  lastRound: { tone: 'warn', sound: 'hail' },
  finished: { tone: 'info', sound: 'hail' },
  reset: { tone: 'info' },
};

const MOST_AT_ONCE = 2;

function mannerOf(line: LogEvent): Manner | undefined {
  return line.type === 'said' && line.ours ? undefined : MANNERS[line.type];
}

/** What the room must hear at once, from any station. On an `unattended` screen, later news replaces earlier. */
export function Announcements({ unattended }: Readonly<{ unattended: boolean }>): ReactElement {
  const { t } = useTranslation();
  const { view, log, news, memory } = useAboard();
  const [dismissed, setDismissed] = useRemembered(`${memory}.dismissed`);
  const [wavedUpTo, setWavedUpTo] = useState(-1);
  const strip = useRef<HTMLElement>(null);
  const soundedUpTo = useRef(-1);

  useEffect(() => {
    const unheard = news.filter(({ n }) => n > soundedUpTo.current);
    soundedUpTo.current = unheard.at(-1)?.n ?? soundedUpTo.current;
    play(...new Set(unheard.flatMap((line) => mannerOf(line)?.sound ?? [])));
  }, [news]);

  const undismissed = log.filter(
    (line) => mannerOf(line)?.stays && !line.undone && line.round >= view.round - 1 && line.n > Number(dismissed || -1),
  );
  const waiting = undismissed.at(unattended ? -1 : 0);
  const passing = news
    .filter((line) => line.n > wavedUpTo && mannerOf(line)?.tone && !mannerOf(line)?.stays)
    .slice(-MOST_AT_ONCE);
  const latest = passing.at(-1)?.n;

  // Touches pass through to the station, and one that lands on these lines also waves them away.
  useEffect(() => {
    if (latest === undefined) return;
    const wave = ({ clientX: x, clientY: y }: PointerEvent): void => {
      const box = strip.current?.getBoundingClientRect();
      if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) setWavedUpTo(latest);
    };
    addEventListener('pointerdown', wave, { capture: true });
    return () => removeEventListener('pointerdown', wave, { capture: true });
  }, [latest]);

  return (
    <div className="announcements">
      <section ref={strip} aria-label={t('bridge.announcements')} aria-live="assertive">
        {waiting && (
          <Notice key={waiting.n} tone={mannerOf(waiting)?.tone}>
            <p>{waiting.text}</p>
            <Button onPress={() => setDismissed(String(waiting.n))}>{t('bridge.understood')}</Button>
          </Notice>
        )}
        {passing.map((line) => (
          <div key={line.n} className="passing" data-type={line.type}>
            <Notice tone={mannerOf(line)?.tone}>{line.text}</Notice>
          </div>
        ))}
      </section>
    </div>
  );
}
