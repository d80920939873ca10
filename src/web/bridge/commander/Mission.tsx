import type { ReactElement } from 'react';
import { GoalTree } from '../../ui/game/GoalTree.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { hasVisitors } from '../contacts.ts';
import { useAboard } from '../context.ts';
import './commander.css';

export function Mission(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, seat } = useAboard();
  const { mission } = view;
  const title = t('commander.mission');
  if (seat && hasVisitors(view)) {
    return (
      <Panel title={title} className="mission">
        <Notice tone="warn">{t('commander.hidden')}</Notice>
      </Panel>
    );
  }
  const progress = mission?.goal && <b>{t('commander.progress', { done: mission.done, of: mission.of })}</b>;
  return (
    <Panel title={title} className="mission" aside={progress}>
      {!mission && <p className="dim">{t('commander.noMission')}</p>}
      {mission?.briefing && <p className="briefing">{mission.briefing}</p>}
      {mission?.goal && <GoalTree goal={mission.goal} />}
    </Panel>
  );
}
