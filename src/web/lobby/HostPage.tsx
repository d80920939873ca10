import { type ReactElement, useState } from 'react';
import type { GameList, NewGame, ScenarioCard, SoloGame } from '../../protocol/api.ts';
import type { EveningProposal } from '../../protocol/planning.ts';
import { USUAL_STRENGTH } from '../../rules/model/control.ts';
import { EditCopy, Workshop } from '../editor/Entrances.tsx';
import { VenueCheck } from '../evening/VenueCheck.tsx';
import { type Problem, request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { GuideButton } from '../guide/GuideButton.tsx';
import { Seasons } from '../season/host/Seasons.tsx';
import { Masthead } from '../ui/Masthead.tsx';
import { navigate, playSolo } from '../client/navigation.ts';
import { friendsKey, remember } from '../client/storage.ts';
import { Notice } from '../ui/Notice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Standby } from '../ui/status.tsx';
import { StrengthChoice } from '../ui/StrengthChoice.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { toast } from '../ui/Toasts.tsx';
import { useFetched } from '../client/useFetched.ts';
import { Planner } from './planner/Planner.tsx';
import { PrepareDialog, type Preparation } from './planner/PrepareDialog.tsx';
import { Upcoming } from './planner/Upcoming.tsx';
import { ReplaceHostLink } from './ReplaceLinks.tsx';
import { SavedGames } from './SavedGames.tsx';
import { Evening, type GameOptions, Lesson } from './Scenarios.tsx';
import { Upload } from './Upload.tsx';
import './host.css';

/** So that a page left open says when a save is in trouble. */
const LIST_EVERY_MS = 5000;

export default function HostPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation('host', 'evening');
  const scenarios = useFetched<readonly ScenarioCard[]>('/api/scenarios', { token });
  // Another address makes the page ask again.
  const [edition, setEdition] = useState(0);
  const saved = useFetched<GameList>(`/api/games?edition=${edition}`, { token, everyMs: LIST_EVERY_MS });
  const [opening, setOpening] = useState(false);
  const [strength, setStrength] = useState(USUAL_STRENGTH);
  const [preparing, setPreparing] = useState<Preparation | null>(null);
  const relist = (): void => setEdition((last) => last + 1);

  async function open(scenario: string, options: GameOptions): Promise<Problem | null> {
    setOpening(true);
    const answer = await request<NewGame>('/api/games', { token, body: { scenario, ...options } });
    setOpening(false);
    if (!answer.ok) return answer.error;
    navigate(`/master#${answer.value.masterToken}`);
    return null;
  }

  async function openShipped(card: ScenarioCard, options: GameOptions): Promise<void> {
    const problem = await open(card.scenario, options);
    if (problem) toast(problem.message, 'warn');
  }

  async function openSolo({ scenario }: ScenarioCard, options: GameOptions, withFriends = false): Promise<void> {
    setOpening(true);
    const answer = await request<SoloGame>('/api/solo', { token, body: { scenario, ...options, strength } });
    setOpening(false);
    if (answer.ok && withFriends) remember(friendsKey(answer.value.token), 'yes');
    if (answer.ok) playSolo(answer.value.token, answer.value.onLaptop);
    else toast(answer.error.message, 'warn');
  }

  function choose(card: ScenarioCard, { hasMaster, crews, computerCrews, pace, plan }: EveningProposal): void {
    if (hasMaster) setPreparing({ card, options: { crews, computerCrews, pace, plan } });
    else
      void openSolo(
        card,
        { crews, pace },
        plan.sizes.some((size) => size > 1),
      );
  }

  if (!scenarios || !saved) return <Standby title={t('ui.connecting')} />;
  if (!scenarios.ok) {
    const { code, message, loss } = scenarios.error;
    const locked = code === 'unknownToken' || code === 'forbidden';
    return (
      <Standby title={t(loss ? `lost.${loss}` : locked ? 'lobby.host.locked' : 'ui.connecting')}>
        <p>{locked ? t('lobby.host.whereIsTheLink') : message}</p>
        <LanguageSwitch />
      </Standby>
    );
  }

  return (
    <div className="foyer">
      <Masthead>
        <GuideButton />
      </Masthead>
      <main className="stack">
        {saved.ok && <Upcoming games={saved.value.games.filter(({ nextGameId }) => nextGameId === null)} />}
        {scenarios.value
          .filter((card) => card.guided)
          .map((card) => (
            <Lesson key={card.name} card={card} busy={opening} onSolo={(options) => void openSolo(card, options)} />
          ))}
        <div className="host-welcome stack">
          <h1>{t('lobby.host.title')}</h1>
          <p className="dim">{t('lobby.host.lead')}</p>
        </div>
        <Planner token={token} cards={scenarios.value} busy={opening} onChoose={choose} />
        <div className="host-columns">
          <div className="stack">
            <h2 className="host-all">{t('plan.all')}</h2>
            <div className="rivals">
              <p className="dim">{t('lobby.host.soloLead')}</p>
              <StrengthChoice label={t('solo.strength.ofRivals')} value={strength} onChange={setStrength} />
            </div>
            {scenarios.value
              .filter((card) => !card.guided)
              .map((card) => (
                <Evening
                  key={card.name}
                  card={card}
                  busy={opening}
                  onPlay={(options) => void openShipped(card, options)}
                  onSolo={(options) => void openSolo(card, options)}
                  onPrepare={(options) => setPreparing({ card, options })}
                >
                  <EditCopy card={card} />
                </Evening>
              ))}
            <p className="field-hint">{t('lobby.host.estimates')}</p>
            <Upload onOpen={open} busy={opening} />
          </div>
          <div className="stack">
            <Seasons token={token} evenings={scenarios.value} edition={edition} onChange={relist} />
            {saved.ok ? (
              <SavedGames hostToken={token} list={saved.value} onChange={relist} />
            ) : (
              <Notice tone="warn">{saved.error.message}</Notice>
            )}
            <Panel title={t('venue.title')}>
              <p className="dim">{t('venue.lead')}</p>
              <VenueCheck token={token} />
            </Panel>
            <Workshop />
            <ReplaceHostLink token={token} />
          </div>
        </div>
      </main>
      {preparing && <PrepareDialog {...preparing} token={token} onKept={relist} onClose={() => setPreparing(null)} />}
    </div>
  );
}
