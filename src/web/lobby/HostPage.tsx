import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameList, NewGame, ScenarioCard } from '../../protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { type Problem, request } from '../ui/http.ts';
import { Masthead } from '../ui/Masthead.tsx';
import { navigate } from '../ui/navigation.ts';
import { Notice } from '../ui/Notice.tsx';
import { Standby } from '../ui/status.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { toast } from '../ui/Toasts.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { SavedGames } from './SavedGames.tsx';
import { Upload } from './Upload.tsx';
import './host.css';

export default function HostPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  const scenarios = useFetched<readonly ScenarioCard[]>('/api/scenarios', { token });
  const saved = useFetched<GameList>('/api/games', { token });
  const [opening, setOpening] = useState(false);

  async function open(scenario: string): Promise<Problem | null> {
    setOpening(true);
    const answer = await request<NewGame>('/api/games', { token, body: { scenario } });
    setOpening(false);
    if (!answer.ok) return answer.error;
    navigate(`/master#${answer.value.masterToken}`);
    return null;
  }

  async function openShipped(card: ScenarioCard): Promise<void> {
    const problem = await open(card.scenario);
    if (problem) toast(problem.message, 'warn');
  }

  if (!scenarios || !saved) return <Standby title={t('ui.connecting')} />;
  if (!scenarios.ok) {
    const { code, message } = scenarios.error;
    const locked = code === 'unknownToken' || code === 'forbidden';
    return (
      <Standby title={t(locked ? 'lobby.host.locked' : 'ui.connecting')}>
        <p>{locked ? t('lobby.host.whereIsTheLink') : message}</p>
        <LanguageSwitch />
      </Standby>
    );
  }

  return (
    <div className="foyer">
      <Masthead />
      <main className="stack">
        <div className="host-welcome stack">
          <h1>{t('lobby.host.title')}</h1>
          <p className="dim">{t('lobby.host.lead')}</p>
        </div>
        <div className="host-columns">
          <div className="stack">
            {scenarios.value.map((card) => (
              <article key={card.name} className="panel scenario" aria-label={card.title}>
                <p className="caption">{t('lobby.host.crews', { count: card.crews })}</p>
                <h2>{card.title}</h2>
                {card.summary && <p>{card.summary}</p>}
                <Button
                  tone="primary"
                  icon="play"
                  aria-label={t('lobby.host.playNamed', { title: card.title })}
                  isPending={opening}
                  onPress={() => void openShipped(card)}
                >
                  {t('lobby.host.play')}
                </Button>
              </article>
            ))}
            <Upload onOpen={open} busy={opening} />
          </div>
          {saved.ok ? <SavedGames list={saved.value} /> : <Notice tone="warn">{saved.error.message}</Notice>}
        </div>
      </main>
    </div>
  );
}
