import { createContext, type ReactElement, useContext } from 'react';
import type { GoalView, ObjectiveView } from '../../../views/types.ts';
import { groupHeading, objectiveSentence } from '../../../words/goals.ts';
import { Icon } from '../Icon.tsx';
import { useTranslation } from '../../client/language.ts';

const ICONS = { done: 'check', due: 'next', later: 'ring', spare: 'minus' } as const;

/** Inside a group that is done, whatever is still open was only another way to do it. */
const InDoneGroup = createContext(false);

/** An objective in words, with a sign of whether it is done, due, for later, or no longer needed. */
export function ObjectiveLine({ objective }: Readonly<{ objective: ObjectiveView }>): ReactElement {
  const { t } = useTranslation('game');
  const needed = objective.due ? 'due' : 'later';
  const open = useContext(InDoneGroup) ? 'spare' : needed;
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
  const inDoneGroup = useContext(InDoneGroup);
  if (!('goals' in goal)) return draw ? draw(goal) : <ObjectiveLine objective={goal} />;
  return (
    <div className="goal-group">
      <p className="caption">{groupHeading(goal, t)}</p>
      <ul>
        {goal.goals.map((part, index) => (
          <li key={index}>
            <InDoneGroup value={inDoneGroup || goal.done}>
              <GoalTree goal={part} draw={draw} />
            </InDoneGroup>
          </li>
        ))}
      </ul>
    </div>
  );
}
