import type { ReactElement } from 'react';
import { cellName } from '../../../rules/model/space.ts';
import type { InLanguage } from '../../../rules/model/text.ts';
import type { Truth } from '../../../views/debrief/types.ts';
import { saysWhatItIs, sortOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { roundName, type Story, useReplay } from '../replay.ts';

/** `met` is the frame in which a ship first scanned it, touched it or set it off. */
type UnknownObject = InLanguage<Truth> &
  Readonly<{ id: string; met: Readonly<{ frame: number; ship: string }> | null }>;

/** Each as it first was. Those that were met come first, in that order. */
export function unknownObjectsOf({ things, frames }: Story): UnknownObject[] {
  const meetings = new Map<string, UnknownObject['met']>();
  for (const [frame, { lines }] of frames.entries()) {
    for (const { news, about } of lines) {
      const isMeeting = news.type === 'scanned' || news.type === 'touched' || news.type === 'quirk';
      if (isMeeting && about && !meetings.has(news.target.id)) meetings.set(news.target.id, { frame, ship: about.id });
    }
  }
  return things
    .flatMap(({ id, timeline }) => {
      const first = timeline[0]?.[1];
      return first?.kind === 'unknown' ? [{ ...first, id, met: meetings.get(id) ?? null }] : [];
    })
    .toSorted((a, b) => (a.met?.frame ?? frames.length) - (b.met?.frame ?? frames.length));
}

/** What each question mark on the radar really was. */
export function UnknownObjects({ objects }: Readonly<{ objects: readonly UnknownObject[] }>): ReactElement {
  const { t } = useTranslation('game', 'debrief');
  const { story, name, show } = useReplay();
  return (
    <div className="stack">
      {objects.map(({ id, name: called, kind, at, quirk, nature, met }) => (
        <article key={id} className="dossier-card">
          <h3>
            {called ?? sortOf(kind, quirk, t)}{' '}
            <span className="caption">
              {quirk && called !== null && !saysWhatItIs(called, quirk, t) && `${sortOf(kind, quirk, t)} · `}
              {cellName(at)}
            </span>
          </h3>
          {quirk && <p>{t(`debrief.objects.was.${quirk}`)}</p>}
          {nature && <p>{nature}</p>}
          {!quirk && !nature && called === null && <p>{t('debrief.objects.untold')}</p>}
          <div className="attempt">
            <span className="dim">
              {met ? t('debrief.objects.metBy', { ship: name(met.ship) }) : t('debrief.objects.unmet')}
            </span>
            {met && (
              <button type="button" className="jump" onClick={() => show(met.frame)}>
                {roundName(story, met.frame, t)}
              </button>
            )}
          </div>
        </article>
      ))}
    </div>
  );
}
