import type { ReactElement, ReactNode } from 'react';
import type { ScenarioCard } from '../../protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';

type Props = Readonly<{ card: ScenarioCard; busy: boolean; onSolo: () => void }>;

function Facts({ card, kind }: Readonly<{ card: ScenarioCard; kind: string }>): ReactElement {
  const { t } = useTranslation('host');
  const length = card.minutes && t('lobby.host.minutes', { minutes: card.minutes });
  return <p className="caption">{[kind, length].filter(Boolean).join(' · ')}</p>;
}

/** A guided mission, for someone who has never played. */
export function Lesson({ card, busy, onSolo }: Props): ReactElement {
  const { t } = useTranslation('host');
  return (
    <article className="panel scenario lesson" aria-label={card.title}>
      <div className="stack">
        <Facts card={card} kind={t('lobby.host.newcomer')} />
        <h2>{card.title}</h2>
        {card.summary && <p>{card.summary}</p>}
      </div>
      <Button tone="primary" icon="ship" isPending={busy} onPress={onSolo}>
        {t('lobby.host.learn')}
      </Button>
    </article>
  );
}

type EveningProps = Props & Readonly<{ onPlay: () => void; children: ReactNode }>;

export function Evening({ card, busy, onSolo, onPlay, children }: EveningProps): ReactElement {
  const { t } = useTranslation('host');
  const { title } = card;
  return (
    <article className="panel scenario" aria-label={title}>
      <Facts card={card} kind={t('lobby.host.crews', { count: card.crews })} />
      <h2>{title}</h2>
      {card.summary && <p>{card.summary}</p>}
      <div className="row">
        <Button
          tone="primary"
          icon="play"
          aria-label={t('lobby.host.playNamed', { title })}
          isPending={busy}
          onPress={onPlay}
        >
          {t('lobby.host.play')} <small>{t('lobby.host.asMaster')}</small>
        </Button>
        <Button icon="chip" aria-label={`${t('lobby.host.solo')}: ${title}`} isPending={busy} onPress={onSolo}>
          {t('lobby.host.solo')}
        </Button>
        {children}
      </div>
    </article>
  );
}
