import type { ReactElement } from 'react';
import { cellName } from '../../../rules/model/space.ts';
import type { MasterView } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';
import { CommandButton } from '../CommandButton.tsx';
import './crib.css';

type Props = Readonly<{ channel: string; voice: NonNullable<MasterView['channels'][number]['voice']> }>;

/** What the scenario gives a ship to say, for the Master who speaks for it. A press sends the line. */
export function Crib({ channel, voice }: Props): ReactElement {
  const { t } = useTranslation('master');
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
