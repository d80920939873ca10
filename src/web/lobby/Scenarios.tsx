import { type ReactElement, type ReactNode, useState } from 'react';
import type { ScenarioCard } from '../../protocol/api.ts';
import type { Pace } from '../../rules/model/world.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { PaceChoice } from '../ui/game/PaceChoice.tsx';

/** With so many crews, a room at the classic pace is off turn for most of the evening. */
const BRISK_FROM_CREWS = 4;

type Props = Readonly<{ card: ScenarioCard; busy: boolean; onSolo: (pace: Pace) => void }>;

function Facts({ kind, minutes }: Readonly<{ kind: string; minutes?: number | null }>): ReactElement {
  const { t } = useTranslation('host');
  const length = minutes && t('lobby.host.minutes', { minutes });
  return <p className="caption">{[kind, length].filter(Boolean).join(' · ')}</p>;
}

/** A guided mission, for someone who has never played. */
export function Lesson({ card, busy, onSolo }: Props): ReactElement {
  const { t } = useTranslation('host');
  return (
    <article className="panel scenario lesson" aria-label={card.title}>
      <div className="stack">
        <Facts kind={t('lobby.host.newcomer')} minutes={card.minutes} />
        <h2>{card.title}</h2>
        {card.summary && <p>{card.summary}</p>}
      </div>
      <Button tone="primary" icon="ship" isPending={busy} onPress={() => onSolo(card.pace)}>
        {t('lobby.host.learn')}
      </Button>
    </article>
  );
}

type EveningProps = Props & Readonly<{ onPlay: (pace: Pace) => void; children: ReactNode }>;

export function Evening({ card, busy, onSolo, onPlay, children }: EveningProps): ReactElement {
  const { t } = useTranslation('host');
  const { title, crews, minutesAt } = card;
  const suggestsBrisk = crews >= BRISK_FROM_CREWS;
  const [pace, setPace] = useState(suggestsBrisk ? 'brisk' : card.pace);
  return (
    <article className="panel scenario" aria-label={title}>
      <Facts kind={t('lobby.host.crews', { count: crews })} />
      <h2>{title}</h2>
      {card.summary && <p>{card.summary}</p>}
      <PaceChoice
        value={pace}
        onChange={setPace}
        labelOf={(id, name) => (minutesAt ? t('lobby.host.atPace', { pace: name, minutes: minutesAt[id] }) : name)}
        advice={suggestsBrisk ? t('lobby.host.suggested', { count: crews }) : undefined}
      />
      <div className="row">
        <Button
          tone="primary"
          icon="play"
          aria-label={t('lobby.host.playNamed', { title })}
          isPending={busy}
          onPress={() => onPlay(pace)}
        >
          {t('lobby.host.play')} <small>{t('lobby.host.asMaster')}</small>
        </Button>
        <Button
          icon="chip"
          aria-label={`${t('lobby.host.solo')}: ${title}`}
          isPending={busy}
          onPress={() => onSolo(pace)}
        >
          {t('lobby.host.solo')}
        </Button>
        {children}
      </div>
    </article>
  );
}
