import type { ReactElement } from 'react';
import { fill } from '../../words/translate.ts';
import { useTranslation } from '../client/language.ts';

import { useAboard } from './context.ts';
import { Station } from './Station.tsx';

const TOPICS = [
  'turn',
  'seal',
  'brisk',
  'power',
  'moving',
  'energy',
  'radar',
  'debris',
  'combat',
  'bargains',
  'stations',
  'pod',
] as const;

/** The rules in a minute, with this game's own numbers. */
export function RulesCard(): ReactElement {
  const { t } = useTranslation('bridge');
  const { tuning, ship, lastRound, seals, reserve, bargains } = useAboard().view;
  const figures = { ...tuning, lastRound, hull: ship.hull };
  const unused: Partial<Record<(typeof TOPICS)[number], boolean>> = {
    seal: !seals,
    bargains: !bargains,
    brisk: reserve === null,
    debris: tuning.debris.chance === 0,
  };
  const topics = TOPICS.filter((topic) => !unused[topic]);
  return (
    <Station name="rules-card">
      {topics.map((topic) => (
        <div key={topic} className="panel">
          <h2 className="caption">{t(`card.${topic}.title`)}</h2>
          <p>{fill(t, `card.${topic}.text`, figures)}</p>
        </div>
      ))}
    </Station>
  );
}
