import { type ReactElement, useState } from 'react';
import { Button, Disclosure, DisclosurePanel } from 'react-aria-components';
import { partsNeeded } from '../../../rules/missions/goals.ts';
import type { GoalView, MissionView, ObjectiveView } from '../../../views/types.ts';
import { nextObjectiveInWords, objectiveSentence } from '../../../words/goals.ts';
import { ConfirmDialog } from '../../ui/ConfirmButton.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { GoalTree } from '../../ui/game/GoalTree.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';
import { shipName } from '../ships.ts';

function doneWith(goal: GoalView, objective: number): boolean {
  if (!('goals' in goal)) return goal.done || goal.number === objective;

  return goal.goals.filter((part) => doneWith(part, objective)).length >= partsNeeded(goal);
}

/** Folded, it shows the next objective. The tick that would complete the mission asks first. */
export function Mission({ ship, mission }: Readonly<{ ship: string; mission: MissionView }>): ReactElement {
  const { t } = useTranslation('game', 'master');
  const { view, send } = useConsole();
  const [winning, setWinning] = useState<number | null>(null);
  const { briefing, goal, done, of } = mission;
  const tick = (objective: number, done: boolean): void => void send({ type: 'tick', ship, objective, done });

  function tickOrAsk(objective: number, done: boolean): void {
    if (done && goal && !goal.done && doneWith(goal, objective)) setWinning(objective);
    else tick(objective, done);
  }

  const checkbox = (objective: ObjectiveView): ReactElement => (
    <Checkbox checked={objective.done} onChange={(done) => tickOrAsk(objective.number, done)}>
      {objectiveSentence(objective, t)}
    </Checkbox>
  );

  return (
    <Disclosure className="ship-mission">
      <Button slot="trigger">
        <span>
          <span className="caption">{t('master.card.mission', { done, of })}</span>{' '}
          {goal && (nextObjectiveInWords(goal, t) ?? t('master.card.complete'))}
        </span>
        <Icon name="down" />
      </Button>
      <DisclosurePanel>
        {briefing && <p className="briefing dim">{briefing}</p>}
        {goal && <GoalTree goal={goal} draw={checkbox} />}
      </DisclosurePanel>
      {winning !== null && (
        <ConfirmDialog
          question={t('master.lastTick.question', { ship: shipName(view, ship, t) })}
          consequence={t('master.lastTick.consequence')}
          confirm={t('master.lastTick.confirm')}
          onConfirm={() => tick(winning, true)}
          onClose={() => setWinning(null)}
        />
      )}
    </Disclosure>
  );
}
