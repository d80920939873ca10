import { type ReactElement, useState } from 'react';
import { currentStep, waypointsOf } from '../../../instruments/waypoints.ts';
import { type Cell, cellName } from '../../../rules/model/space.ts';
import type { ObjectiveView } from '../../../views/types.ts';
import { nextObjectiveInWords } from '../../../words/goals.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { GoalTree, ObjectiveLine } from '../../ui/game/GoalTree.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { hasVisitors } from '../contacts.ts';
import { useAboard } from '../context.ts';

/** The strip over the chart: what to do now. A tap opens the whole mission, from which any place of it can be picked. */
export function NextStep({ onPick }: Readonly<{ onPick: (at: Cell) => void }>): ReactElement | null {
  const { t } = useTranslation('game', 'bridge');
  const { view } = useAboard();
  const [open, setOpen] = useState(false);
  const { briefing, goal } = view.mission ?? {};
  const next = goal && nextObjectiveInWords(goal, t);
  // A lesson has its coach to say this.
  if (!goal || !next || view.guided || view.ending || hasVisitors(view)) return null;
  const step = currentStep(goal);

  const withPlaces = (objective: ObjectiveView): ReactElement => (
    <div className="step-places">
      <ObjectiveLine objective={objective} />
      {waypointsOf(view)
        .filter((point) => point.objective === objective.number)
        .map(({ at }, call) => (
          <Button
            key={call}
            aria-label={t('navigator.showCell', { cell: cellName(at) })}
            onPress={() => {
              setOpen(false);
              onPick(at);
            }}
          >
            {cellName(at)}
          </Button>
        ))}
    </div>
  );

  return (
    <>
      <Button tone="quiet" className="next-step" aria-haspopup="dialog" onPress={() => setOpen(true)}>
        <span>
          <b>{step ? t('navigator.stepOf', step) : t('navigator.objective')}</b> {next}
        </span>
        <Icon name="flag" />
      </Button>
      {open && (
        <Dialog title={t('commander.mission')} onClose={() => setOpen(false)}>
          {briefing && <p className="briefing">{briefing}</p>}
          <GoalTree goal={goal} draw={withPlaces} />
        </Dialog>
      )}
    </>
  );
}
