import { type ComponentType, type ReactElement, useEffect } from 'react';
import { loadTranslation, useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Station } from './Station.tsx';

/** By then the bridge has come alive. */
const PREFETCH_AFTER_MS = 4000;

const load = (): Promise<Readonly<{ default: ComponentType }>> => import('../school/RulesCard.tsx');

/** So that the card opens even if the link has gone down since. */
export function usePrefetchedRules(): void {
  useEffect(() => {
    const timer = setTimeout(() => void Promise.allSettled([load(), loadTranslation('school')]), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}

export function RulesCard(): ReactElement {
  const { t } = useTranslation();
  const card = useOnDemand(load, 'school');
  return <Station name="rules-card">{card ? <card.default /> : <p className="dim">{t('ui.connecting')}</p>}</Station>;
}
