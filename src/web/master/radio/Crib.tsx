import type { ReactElement } from 'react';
import { cellName } from '../../../rules/model/space.ts';
import { useTranslation } from '../../client/language.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { shipsOf } from '../ships.ts';
import './crib.css';

type Props = Readonly<{ channel: string }>;

/** Who the Master is playing on a channel: the ship's notes, or else what the sensors would say of it. */
export function Character({ channel }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  const { view } = useConsole();
  const open = view.channels.find(({ id }) => id === channel);
  const ship = shipsOf(view).find(({ id, control }) => control !== 'crew' && open?.ships.some((end) => end.id === id));
  const notes = open?.voice?.notes ?? [ship?.nature, ship?.life].filter(Boolean).join(' · ');
  return notes ? (
    <p className="character" role="note" aria-label={t('crib.notes')}>
      {notes}
    </p>
  ) : null;
}

/** What the scenario gives a ship to say, for the Master who speaks for it. A press sends the line. */
export function Crib({ channel }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  const voice = useConsole().view.channels.find(({ id }) => id === channel)?.voice ?? {};
  const { greeting, answers = [], lines = [], knows = [], angry, farewell } = voice;
  const entries = [
    { when: t('crib.greeting'), text: greeting },
    ...answers.map(({ about, say }) => ({ when: t('crib.about', { about }), text: say })),
    ...lines.map((text) => ({ when: t('crib.otherwise'), text })),
    ...knows.map(({ place, price, say }) => {
      const known = { name: place.name ?? t(`terms.kind.${place.kind}`), cell: cellName(place.at), price };
      return { when: t(price > 0 ? 'crib.sells' : 'crib.tells', known), text: say, shown: true };
    }),
    { when: t('crib.angry'), text: angry },
    { when: t('crib.farewell'), text: farewell },
  ].filter((entry) => entry.text !== undefined || 'shown' in entry);
  if (entries.length === 0) return null;
  return (
    <details className="crib">
      <summary>{t('crib.title')}</summary>
      <ul>
        {entries.map(({ when, text }) => (
          <li key={when + text}>
            <small className="dim">{when}</small>
            {text !== undefined && <CommandButton command={{ type: 'say', channel, text }}>{text}</CommandButton>}
          </li>
        ))}
      </ul>
    </details>
  );
}
