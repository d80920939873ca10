import type { ReactElement } from 'react';
import { cardOf, isUnchristened } from '../../../views/crew-cards.ts';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { Station } from '../Station.tsx';
import { Christen, Rivals } from './Crews.tsx';
import { Mission } from './Mission.tsx';
import { Parts } from './Parts.tsx';
import { Roster } from './Roster.tsx';
import { Suggest } from './Suggest.tsx';
import './commander.css';

export function Commander(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view } = useAboard();
  // Before the start there is time to read; in play, who is ready matters more.
  const missionFirst = view.status === 'lobby';
  return (
    <Station name="commander">
      {missionFirst && <Mission />}
      {missionFirst && <Rivals />}
      {view.status !== 'over' && (
        <Panel title={t('commander.ready')}>
          <Roster />
          <Suggest />
          {/* A game with no Master has no lobby to offer it in. */}
          {view.masterless && !view.guided && isUnchristened(cardOf(view, view.ship)) && <Christen />}
        </Panel>
      )}
      {!missionFirst && <Mission />}
      <Panel title={t('commander.parts')}>
        <Parts />
      </Panel>
      {!missionFirst && <Rivals />}
    </Station>
  );
}
