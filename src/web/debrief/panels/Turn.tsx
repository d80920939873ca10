import type { ReactElement } from 'react';
import type { News } from '../../../rules/model/news.ts';
import { shipsTime } from '../../../rules/model/space.ts';
import { eventSentence } from '../../../words/events.ts';
import { useTranslation } from '../../client/language.ts';
import { linesAt, type Moment, roundName, useReplay } from '../replay.ts';

const ROUTINE: ReadonlySet<News['type']> = new Set([
  'moved',
  'masterOrdered',
  'refuelled',
  'feePaid',
  'scanned',
  'shed',
]);

/** The turn on show, in sentences. They are read out at each step, but not while the replay runs. */
export function Turn({ moment, playing }: Readonly<{ moment: Moment; playing: boolean }>): ReactElement {
  const { t } = useTranslation('game', 'debrief');
  const { story, name, tint } = useReplay();
  const { frame, eyes } = moment;
  const { round = 0, ship = null } = story.frames[frame] ?? {};
  const lines = linesAt(story, moment);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className="panel turn" aria-label={t('debrief.turn')} tabIndex={0}>
      <h2>
        {roundName(story, frame, t)} <span className="dim">{shipsTime(round)}</span>{' '}
        {ship !== null && <b style={{ color: tint(ship) }}>{name(ship)}</b>}
      </h2>
      <ol aria-live={playing ? 'off' : 'polite'}>
        {lines.map(({ news, about }, index) => (
          <li
            key={`${frame} ${index}`}
            style={{ borderColor: tint(eyes ?? about?.id ?? null) }}
            data-routine={ROUTINE.has(news.type) || undefined}
          >
            {eventSentence(news, eyes === null ? { about } : { own: name(eyes) }, t)}
          </li>
        ))}
      </ol>
      {lines.length === 0 && eyes !== null && <p className="dim">{t('debrief.unaware', { ship: name(eyes) })}</p>}
      {frame === 0 && (
        <>
          <p>{t('debrief.invitation')}</p>
          <p className="dim turn-keys">{t('debrief.keys')}</p>
        </>
      )}
    </section>
  );
}
