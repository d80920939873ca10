import type { ReactElement } from 'react';
import type { GoalView, ObjectiveView } from '../../views/types.ts';
import { groupHeading, objectiveSentence } from '../../words/goals.ts';
import { Icon } from './Icon.tsx';
import { useTranslation } from './language.ts';

const ICONS = { done: 'check', due: 'next', later: 'ring' } as const;

/** An objective in words, with a sign of whether it is done, due, or for later. */
export function ObjectiveLine({ objective }: Readonly<{ objective: ObjectiveView }>): ReactElement {
  const { t } = useTranslation('game');
  const open = objective.due ? 'due' : 'later';
  const state = objective.done ? 'done' : open;
  return (
    <p className="objective" data-state={state}>
      <Icon name={ICONS[state]} />
      {objectiveSentence(objective, t)}
      <span className="visually-hidden"> ({t(`ui.goal.state.${state}`)})</span>
    </p>
  );
}

type Props = Readonly<{ goal: GoalView; draw?: (objective: ObjectiveView) => ReactElement }>;

/** A mission's goal, group within group. Each objective is an `ObjectiveLine`, unless `draw` is given. */
export function GoalTree({ goal, draw }: Props): ReactElement {
  const { t } = useTranslation('game');
  if (!('goals' in goal)) return draw ? draw(goal) : <ObjectiveLine objective={goal} />;
  return (
    <div className="goal-group">
      <p className="caption">{groupHeading(goal, t)}</p>
      <ul>
        {goal.goals.map((part, index) => (
          <li key={index}>
            <GoalTree goal={part} draw={draw} />
          </li>
        ))}
      </ul>
    </div>
  );
}
