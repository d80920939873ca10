import type { ReactElement } from 'react';
import type { Highlight } from '../../../views/debrief/types.ts';
import { fill, type Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { type Cast, roundName, useReplay } from '../replay.ts';

export function highlightInWords(
  { type, ship, other, count }: Highlight,
  { name }: Cast,
  t: Translate<'debrief'>,
): string {
  const cells = count === 0 ? t('debrief.sameCell') : t('debrief.cellsAway', { cells: t('terms.cells', { count }) });
  return fill(t, `debrief.highlight.${type}.story`, { ship: name(ship), other: name(other), figure: count, cells });
}

export function Highlights({ frame }: Readonly<{ frame: number }>): ReactElement {
  const { t } = useTranslation('debrief');
  const replay = useReplay();
  const { story, tint, show } = replay;
  if (story.highlights.length === 0) return <p className="dim">{t('debrief.noHighlights')}</p>;
  return (
    <ol className="highlights">
      {story.highlights.map((highlight) => (
        <li key={highlight.type} style={{ color: tint(highlight.ship) }}>
          <button type="button" aria-current={highlight.frame === frame} onClick={() => show(highlight.frame)}>
            <b>{t(`debrief.highlight.${highlight.type}.title`)}</b>{' '}
            <span className="caption">{roundName(story, highlight.frame, t)}</span>{' '}
            <span>{highlightInWords(highlight, replay, t)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
