import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Station } from './Station.tsx';

const load = (): Promise<Readonly<{ default: ComponentType }>> => import('../school/RulesCard.tsx');

export function RulesCard(): ReactElement {
  const { t } = useTranslation();
  const card = useOnDemand(load, 'school');
  return <Station name="rules-card">{card ? <card.default /> : <p className="dim">{t('ui.connecting')}</p>}</Station>;
}
