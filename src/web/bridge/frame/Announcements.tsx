import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { LogEvent } from '../../../views/types.ts';
import { useSize } from '../../chart/useSize.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { play } from '../../ui/game/sounds.ts';
import { useAboard } from '../context.ts';
import { alertStyleOf } from './alert-styles.ts';
import { useReport } from './useReport.ts';

const PAGE_MS = 7000;
/** A page is turned by less than its height, so that no line falls between two. */
const PAGE_SHARE = 0.8;

function isAtEnd({ scrollTop, clientHeight, scrollHeight }: HTMLElement): boolean {
  return scrollTop + clientHeight >= scrollHeight - 2;
}

function turnPage(pane: HTMLElement | null): void {
  pane?.scrollTo({ top: isAtEnd(pane) ? 0 : pane.scrollTop + pane.clientHeight * PAGE_SHARE });
}

type Props = Readonly<{ lines: readonly LogEvent[]; unattended?: boolean; onDismiss: () => void }>;

/** What does not fit is paged through before it can be dismissed: by itself, on an `unattended` screen. */
function Report({ lines, unattended, onDismiss }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const pane = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [room, needed] = [useSize(pane).height, useSize(list).height];
  const severalRounds = lines.some(({ round }) => round !== lines[0]?.round);
  const more = needed - room - scrolled > 2;

  useEffect(() => {
    if (!unattended) return;
    const timer = setInterval(() => turnPage(pane.current), PAGE_MS);
    return () => clearInterval(timer);
  }, [unattended]);

  return (
    <>
      <div className="report-head">
        <p className="caption">{t('bridge.report.title')}</p>
        <Button icon={more ? 'down' : undefined} onPress={more ? () => turnPage(pane.current) : onDismiss}>
          {t(more ? 'bridge.report.more' : 'bridge.understood')}
        </Button>
      </div>
      <div
        ref={pane}
        className="report-pane"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      >
        <ul ref={list}>
          {lines.map((line, i) => (
            <li key={line.n} data-tone={alertStyleOf(line)?.tone} data-stays={alertStyleOf(line)?.stays}>
              {severalRounds && line.round !== lines[i - 1]?.round && (
                <span className="caption">
                  {line.round === 0 ? t('ui.log.before') : t('terms.round', { round: line.round })}{' '}
                </span>
              )}
              {line.text}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

/** What the room must know, from any station. It has a place of its own, so it covers nothing and nothing covers it. */
export function Announcements({ unattended }: Pick<Props, 'unattended'>): ReactElement {
  const { t } = useTranslation('bridge');
  const { news } = useAboard();
  const [lines, dismiss] = useReport();
  const soundedUpTo = useRef(-1);

  useEffect(() => {
    const unheard = news.filter(({ n }) => n > soundedUpTo.current);
    soundedUpTo.current = unheard.at(-1)?.n ?? soundedUpTo.current;
    play(...new Set(unheard.flatMap((line) => alertStyleOf(line)?.sound ?? [])));
  }, [news]);

  return (
    <section className="report" aria-label={t('bridge.announcements')} aria-live="assertive">
      {lines.length > 0 && <Report key={lines[0]?.n} lines={lines} unattended={unattended} onDismiss={dismiss} />}
    </section>
  );
}
