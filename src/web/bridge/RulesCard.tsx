import type { ReactElement } from 'react';
import { fill } from '../../words/translate.ts';
import { useTranslation } from '../client/language.ts';

import { useAboard } from './context.ts';
import { Station } from './Station.tsx';

const TOPICS = ['turn', 'power', 'moving', 'energy', 'radar', 'combat', 'stations', 'pod'] as const;

/** The rules in a minute, with this game's own numbers. */
export function RulesCard(): ReactElement {
  const { t } = useTranslation('bridge');
  const { tuning, ship, lastRound } = useAboard().view;
  const figures = { ...tuning, lastRound, hull: ship.hull };
  return (
    <Station name="rules-card">
      {TOPICS.map((topic) => (
        <div key={topic} className="panel">
          <h2 className="caption">{t(`card.${topic}.title`)}</h2>
          <p>{fill(t, `card.${topic}.text`, figures)}</p>
        </div>
      ))}
    </Station>
  );
}
