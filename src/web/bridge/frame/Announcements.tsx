import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { play } from '../../ui/sounds.ts';
import { useRemembered } from '../../ui/storage.ts';
import { useAboard } from '../context.ts';
import { mannerOf } from './manners.ts';

type Props = Readonly<{ unattended: boolean; children: ReactNode }>;

/** What the room must hear at once, from any station. On an `unattended` screen, later news replaces earlier. */
export function Announcements({ unattended, children }: Props): ReactElement {
  const { t } = useTranslation();
  const { view, log, news, memory } = useAboard();
  const [dismissed, setDismissed] = useRemembered(`${memory}.dismissed`);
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

  return (
    <div className="announcements">
      <section aria-label={t('bridge.announcements')} aria-live="assertive">
        {waiting && (
          <Notice key={waiting.n} tone={mannerOf(waiting)?.tone}>
            <p>{waiting.text}</p>
            <Button onPress={() => setDismissed(String(waiting.n))}>{t('bridge.understood')}</Button>
          </Notice>
        )}
        {children}
      </section>
    </div>
  );
}
