import { type ReactElement, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { LogList } from '../../ui/game/LogList.tsx';
import { Mission } from '../commander/Mission.tsx';
import { useAboard } from '../context.ts';
import type { Tab } from '../frame/layout.ts';
import { RulesCard } from '../RulesCard.tsx';
import { Station } from '../Station.tsx';
import { Pages } from './Pages.tsx';

type Book = 'log' | 'mission' | 'rules';

/** The log, and whatever else the whole crew may read that has no place among this device's `tabs`. */
export function Books({ tabs }: Readonly<{ tabs: readonly Tab[] }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, logWithUndone } = useAboard();
  const [chosen, setChosen] = useState<Book>(view.status === 'lobby' && view.mission ? 'mission' : 'log');
  const pages: readonly Readonly<{ id: Book; label: string }>[] = [
    { id: 'log', label: t('bridge.tab.log') },
    ...(tabs.includes('command') ? [] : [{ id: 'mission', label: t('commander.mission') } as const]),
    ...(tabs.includes('rules') ? [] : [{ id: 'rules', label: t('bridge.tab.rules') } as const]),
  ];
  const open = pages.some(({ id }) => id === chosen) ? chosen : 'log';
  return (
    <Pages label={t('officers.books')} pages={pages} open={open} onOpen={setChosen}>
      {open === 'rules' ? (
        <RulesCard />
      ) : (
        <Station key={open} name={open === 'mission' ? 'commander' : ''}>
          {open === 'mission' ? <Mission /> : <LogList log={logWithUndone} />}
        </Station>
      )}
    </Pages>
  );
}
