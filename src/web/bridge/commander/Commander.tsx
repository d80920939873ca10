import type { ReactElement } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { Station } from '../Station.tsx';
import { Rivals } from './Crews.tsx';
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
