import { memo, type ReactElement } from 'react';
import { inLanguage } from '../../../rules/model/text.ts';
import { transcriptOf } from '../../../views/debrief/bargains.ts';
import { type Conversation, conversationsOf } from '../../../views/debrief/lookups.ts';
import { eventSentence } from '../../../words/events.ts';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { roundName, useReplay } from '../replay.ts';

function Transcript({ channel, frame: opened, ship, peer }: Conversation): ReactElement {
  const { t } = useTranslation('game', 'debrief');
  const { story, name, tint, show } = useReplay();
  const lines = inLanguage(transcriptOf(story, channel), useLanguage());
  const jump = (frame: number): ReactElement => (
    <button type="button" className="jump" onClick={() => show(frame)}>
      {roundName(story, frame, t)}
    </button>
  );
  return (
    <article className="dossier-card">
      <h3>
        {t('debrief.between', { ship: name(ship), other: name(peer) })}
        {jump(opened)}
      </h3>
      {lines.length === 0 && <p className="dim">{t('debrief.nothingTyped')}</p>}
      {lines.map(({ frame, about, news, unsettled }, place) => {
        if (news.type === 'said') {
          const speaker = news.ours ? about.id : null;
          return (
            <p key={place} className="message-bubble" data-far={speaker !== ship || undefined}>
              <b style={{ color: tint(speaker) }}>{name(speaker)}</b> {news.said}
            </p>
          );
        }
        const faithless = news.type === 'promise' ? news.state === 'broken' : 'untrue' in news;
        return (
          <p
            key={place}
            className="bargain-line"
            style={{ borderColor: tint(about.id) }}
            data-faithless={faithless || undefined}
          >
            {eventSentence(news, { about }, t)} {unsettled && t('debrief.unsettled')}
            {news.type === 'promise' && jump(frame)}
          </p>
        );
      })}
    </article>
  );
}

export const Transcripts = memo(function Transcripts(): ReactElement {
  const { t } = useTranslation('debrief');
  const conversations = conversationsOf(useReplay().story);
  if (conversations.length === 0) return <p className="dim">{t('debrief.radioSilence')}</p>;
  return (
    <div className="stack">
      {conversations.map((conversation, index) => (
        <Transcript key={index} {...conversation} />
      ))}
    </div>
  );
});
