import type { ReactElement } from 'react';
import type { CrewCard } from '../../../views/crew-cards.ts';
import { crewName, playerNames } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { Emblem } from './Emblem.tsx';

/** Each crew under its emblem, with the people aboard. */
export function CrewList({ crews }: Readonly<{ crews: readonly CrewCard[] }>): ReactElement {
  const { t } = useTranslation();
  return (
    <ul className="crew-list" aria-label={t('names.crews')}>
      {crews.map((crew) => (
        <li key={crew.number}>
          <Emblem of={crew} />
          <b>{crewName(crew, t)}</b> {crew.players.length > 0 && <small>{playerNames(crew.players, t)}</small>}
        </li>
      ))}
    </ul>
  );
}
