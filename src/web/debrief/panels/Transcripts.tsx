import { memo, type ReactElement } from 'react';
import { inLanguage } from '../../../rules/model/text.ts';
import { conversationsOf } from '../../../views/debrief/lookups.ts';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { roundName, useReplay } from '../replay.ts';

export const Transcripts = memo(function Transcripts(): ReactElement {
  const { t } = useTranslation('debrief');
  const { story, name, tint, show } = useReplay();
  const conversations = inLanguage(conversationsOf(story), useLanguage());
  if (conversations.length === 0) return <p className="dim">{t('debrief.radioSilence')}</p>;
  return (
    <div className="stack">
      {conversations.map(({ frame, ship, peer, messages }, index) => (
        <article key={index} className="dossier-card">
          <h3>
            {t('debrief.between', { ship: name(ship), other: name(peer) })}
            <button type="button" className="jump" onClick={() => show(frame)}>
              {roundName(story, frame, t)}
            </button>
          </h3>
          {messages.length === 0 && <p className="dim">{t('debrief.nothingTyped')}</p>}
          {messages.map(({ speaker, said }, place) => (
            <p key={place} className="message-bubble" data-far={speaker !== ship || undefined}>
              <b style={{ color: tint(speaker) }}>{name(speaker)}</b> {said}
            </p>
          ))}
        </article>
      ))}
    </div>
  );
});
