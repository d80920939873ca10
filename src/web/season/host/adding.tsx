// The two ways in which the host gives a season another game.
import { type ReactElement, useState } from 'react';
import type { NewGame, ScenarioCard } from '../../../protocol/api.ts';
import { BRISK_FROM_CREWS } from '../../../protocol/planning.ts';
import type { LooseGame, SeasonCard } from '../../../protocol/seasons.ts';
import type { Pace } from '../../../rules/model/world.ts';
import { crewName } from '../../../words/names.ts';
import { request } from '../../client/http.ts';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { navigate } from '../../client/navigation.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { CrewsChoice } from '../../ui/game/CrewsChoice.tsx';
import { PaceChoice } from '../../ui/game/PaceChoice.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { Evenings, likeliest, nearestCrews } from '../Evenings.tsx';
import { Picker } from '../Picker.tsx';
import { FormDialog } from './FormDialog.tsx';

type Props = Readonly<{ token: string; season: SeasonCard; onClose: () => void }>;
type Casting = readonly (string | null)[];

async function enrol({ token, season }: Props, gameId: string, crews: Casting): Promise<string | null> {
  const answer = await request(`/api/seasons/${season.seasonId}/games`, { token, body: { gameId, crews } });
  return answer.ok ? null : answer.error.message;
}

export function FreshGame(props: Props & Readonly<{ evenings: readonly ScenarioCard[] }>): ReactElement {
  const { token, season, onClose } = props;
  const { t } = useTranslation('host', 'season');
  const [evenings] = useState(() =>
    props.evenings
      .filter(({ guided }) => !guided)
      .map((card) => ({ ...card, played: season.table.games.some(({ title }) => title === card.title) })),
  );
  const [coming, setComing] = useState(() => season.crews.map(({ id }) => id));
  const [evening, setEvening] = useState(() => likeliest(evenings, coming.length));
  const [wantedCrews, setWantedCrews] = useState<number | null>(null);
  const [chosenPace, setPace] = useState<Pace | null>(null);
  const ships = evening ? nearestCrews(evening, wantedCrews ?? (coming.length || evening.crews)) : 0;
  const pace = chosenPace ?? (ships >= BRISK_FROM_CREWS ? 'brisk' : (evening?.pace ?? 'classic'));

  async function make(): Promise<string | null> {
    const body = { scenario: evening?.scenario, crews: ships, pace };
    const made = await request<NewGame>('/api/games', { token, body });
    if (!made.ok) return made.error.message;
    const inOrder = season.crews.map(({ id }) => id).filter((id) => coming.includes(id));
    const casting = Array.from({ length: ships }, (_, place) => inOrder[place] ?? null);
    const problem = await enrol(props, made.value.gameId, casting);
    // The game is there all the same, and can be added later.
    if (problem) toast(problem, 'warn');
    navigate(`/master#${made.value.masterToken}`);
    return null;
  }

  return (
    <FormDialog
      title={t('seasons.fresh.title', { name: season.table.name })}
      size="wide"
      confirm={t('seasons.fresh.go')}
      isReady={evening !== null && coming.length <= ships}
      onSubmit={make}
      onClose={onClose}
    >
      {season.crews.length > 0 && (
        <fieldset>
          <legend className="caption">{t('seasons.fresh.coming')}</legend>
          <div className="row">
            {season.crews.map((crew) => (
              <Checkbox
                key={crew.id}
                checked={coming.includes(crew.id)}
                onChange={(on) => setComing(on ? [...coming, crew.id] : coming.filter((id) => id !== crew.id))}
              >
                {crewName(crew, t)}
              </Checkbox>
            ))}
          </div>
          <p className="field-hint">{t('seasons.fresh.lead')}</p>
        </fieldset>
      )}
      <Evenings evenings={evenings} crews={ships} pace={pace} value={evening} onChange={setEvening} />
      {evening && <CrewsChoice range={evening.crewRange} value={ships} onChange={setWantedCrews} />}
      {coming.length > ships && (
        <Notice tone="warn" sought>
          {t('seasons.fresh.tooMany', { ships })}
        </Notice>
      )}
      <PaceChoice value={pace} onChange={setPace} />
    </FormDialog>
  );
}

function byName({ crews }: SeasonCard, game: LooseGame | undefined): Casting {
  const ids =
    game?.crews.map(({ name }) => crews.find((crew) => name !== null && crew.name === name)?.id ?? null) ?? [];
  return ids.map((id, place) => (ids.indexOf(id) === place ? id : null));
}

export function SavedGame(props: Props & Readonly<{ games: readonly LooseGame[] }>): ReactElement {
  const { season, games, onClose } = props;
  const { t } = useTranslation('host');
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  const [game, setGame] = useState(games[0]);
  const [casting, setCasting] = useState(() => byName(season, game));

  function choose(id: string): void {
    const chosen = games.find(({ gameId }) => gameId === id);
    setGame(chosen);
    setCasting(byName(season, chosen));
  }

  /** A crew flies one ship, so it leaves any other. */
  function cast(place: number, id: string): void {
    setCasting(casting.map((old, n) => (n === place ? id || null : old === id ? null : old)));
  }

  const crews = season.crews.map((crew) => ({ id: crew.id, label: crewName(crew, t) }));
  return (
    <FormDialog
      title={t('seasons.add.open')}
      confirm={t('seasons.add.go')}
      isReady={game !== undefined}
      onSubmit={() => enrol(props, game?.gameId ?? '', casting)}
      onClose={onClose}
    >
      <p className="dim">{t('seasons.add.lead')}</p>
      <Picker
        label={t('seasons.add.game')}
        value={game?.gameId ?? ''}
        options={games.map(({ gameId, title, savedAt }) => ({
          id: gameId,
          label: `${title} · ${dates.format(savedAt)}`,
        }))}
        onChange={choose}
      />
      {crews.length > 0 &&
        game?.crews.map((ship, place) => (
          <Picker
            key={ship.number}
            label={t('seasons.add.who', { ship: crewName(ship, t) })}
            value={casting[place] ?? ''}
            options={[{ id: '', label: t('seasons.add.newcomer') }, ...crews]}
            onChange={(id) => cast(place, id)}
          />
        ))}
    </FormDialog>
  );
}
