import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GoalView } from '../../views/types.ts';
import { groupHeading, objectiveSentence } from '../../words/goals.ts';
import type { Translate } from '../../words/translator.ts';
import { Checkbox } from './fields.tsx';
import { Icon } from './Icon.tsx';

/** The first objective that can be done now, if any is left. */
export function nextObjectiveInWords(goal: GoalView, t: Translate): string | null {
  if (goal.done) return null;
  if ('goals' in goal) return goal.goals.map((part) => nextObjectiveInWords(part, t)).find(Boolean) ?? null;
  return goal.due ? objectiveSentence(goal, t) : null;
}

type Props = Readonly<{ goal: GoalView; onTick?: (objective: number, done: boolean) => void }>;

/** A mission's goal in words. With `onTick`, each objective is a checkbox. */
export function GoalTree({ goal, onTick }: Props): ReactElement {
  const { t } = useTranslation();
  if ('goals' in goal) {
    return (
      <div className="goal-group">
        <p className="caption">{groupHeading(goal, t)}</p>
        <ul>
          {goal.goals.map((part, index) => (
            <li key={index}>
              <GoalTree goal={part} onTick={onTick} />
            </li>
          ))}
        </ul>
      </div>
    );
  }
  if (onTick) {
    return (
      <Checkbox checked={goal.done} onChange={(done) => onTick(goal.number, done)}>
        {objectiveSentence(goal, t)}
      </Checkbox>
    );
  }
  const open = goal.due ? 'due' : 'later';
  const state = goal.done ? 'done' : open;
  return (
    <p className="objective" data-state={state}>
      <Icon name={({ done: 'check', due: 'next', later: 'ring' } as const)[state]} />
      {objectiveSentence(goal, t)}
      <span className="visually-hidden"> ({t(`ui.goal.state.${state}`)})</span>
    </p>
  );
}
