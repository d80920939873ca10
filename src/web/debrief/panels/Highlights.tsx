import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from '../../client/language.ts';
import { finaleOf, roundName, useReplay } from '../replay.ts';
import { highlightInWords } from '../telling.ts';

/** `step` is a frame, or the finale. */
export function Highlights({ step }: Readonly<{ step: number }>): ReactElement {
  const { t } = useTranslation('game', 'debrief');
  const replay = useReplay();
  const { story, tint, show } = replay;
  const finale = finaleOf(story);
  const list = useRef<HTMLOListElement>(null);
  // Only the panel follows the replay: on a phone, the page must stay on the chart.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(`[data-step='${step}']`);
    const panel = list.current?.closest('.tab-panel');
    if (row && panel) panel.scrollTop = row.offsetTop - panel.clientHeight / 3;
  }, [step]);
  return (
    <>
      {story.highlights.length === 0 && <p className="dim">{t('debrief.noHighlights')}</p>}
      <ol ref={list} className="highlights">
        {story.highlights.map((highlight, n) => {
          const { frame, round, ship } = highlight;
          const when = round ? t('terms.round', { round }) : roundName(story, frame, t);
          const told = highlightInWords(highlight, replay, t);
          return (
            <li key={n} style={{ color: tint(ship) }} data-step={frame}>
              <button type="button" aria-current={frame === step} onClick={() => show(frame)}>
                <b>{told.title}</b> <span className="caption">{when}</span> <span>{told.story}</span>
              </button>
            </li>
          );
        })}
        {finale !== null && (
          <li data-step={finale}>
            <button type="button" aria-current={finale === step} onClick={() => show(finale)}>
              <b>{t('debrief.finale')}</b> <span>{t('debrief.finaleHint')}</span>
            </button>
          </li>
        )}
      </ol>
    </>
  );
}
