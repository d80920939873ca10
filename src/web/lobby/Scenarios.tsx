import { type ReactElement, type ReactNode, useState } from 'react';
import type { ScenarioCard } from '../../protocol/api.ts';
import { BRISK_FROM_CREWS } from '../../protocol/planning.ts';
import type { GameRequest } from '../../protocol/requests.ts';
import type { Pace } from '../../rules/model/world.ts';
import type { EveningPlan } from '../../views/occasion.ts';
import { Picture } from '../evening/Picture.tsx';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { CrewsChoice } from '../ui/game/CrewsChoice.tsx';
import { PaceChoice } from '../ui/game/PaceChoice.tsx';

/** What the host chooses as a game is made. */
export type GameOptions = Pick<GameRequest, 'pace' | 'crews' | 'computerCrews'> & Readonly<{ plan?: EveningPlan }>;

type Props = Readonly<{ card: ScenarioCard; busy: boolean; onSolo: (options: GameOptions) => void }>;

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
      <Button tone="primary" icon="ship" isPending={busy} onPress={() => onSolo({ pace: card.pace })}>
        {t('lobby.host.learn')}
      </Button>
    </article>
  );
}

type EveningProps = Props & Readonly<Record<'onPlay' | 'onPrepare', Props['onSolo']> & { children: ReactNode }>;

export function Evening({ card, busy, onSolo, onPlay, onPrepare, children }: EveningProps): ReactElement {
  const { t } = useTranslation('host', 'evening');
  const { title, crewRange } = card;
  const [crews, setCrews] = useState(card.crews);
  const minutesAt = card.minutesByCrews[crews];
  const suggestsBrisk = crews >= BRISK_FROM_CREWS;
  const [chosenPace, setPace] = useState<Pace | null>(null);
  const pace = chosenPace ?? (suggestsBrisk ? 'brisk' : card.pace);
  return (
    <article className="panel scenario" aria-label={title}>
      <div className="scenario-head">
        <Picture of={card.picture} />
        <div className="stack">
          <Facts
            kind={
              crewRange.min < crewRange.max
                ? t('lobby.host.crewRange', crewRange)
                : t('lobby.host.crews', { count: crews })
            }
          />
          <h2>{title}</h2>
          {card.summary && <p>{card.summary}</p>}
        </div>
      </div>
      <CrewsChoice range={crewRange} value={crews} onChange={setCrews} />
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
          onPress={() => onPlay({ pace, crews })}
        >
          {t('lobby.host.play')} <small>{t('lobby.host.asMaster')}</small>
        </Button>
        <Button
          icon="chip"
          aria-label={`${t('lobby.host.solo')}: ${title}`}
          isPending={busy}
          onPress={() => onSolo({ pace, crews })}
        >
          {t('lobby.host.solo')}
        </Button>
        <Button
          tone="quiet"
          icon="clock"
          aria-label={`${t('plan.ahead')}: ${title}`}
          onPress={() => onPrepare({ pace, crews })}
        >
          {t('plan.ahead')}
        </Button>
        {children}
      </div>
    </article>
  );
}
