import { memo, type ReactElement } from 'react';
import { timelineOf } from '../../../views/debrief/lookups.ts';
import type { Attempt, Quest } from '../../../views/debrief/types.ts';
import { type Knows, missionView } from '../../../views/mission.ts';
import type { ObjectiveView } from '../../../views/types.ts';
import { GoalTree, ObjectiveLine } from '../../ui/game/GoalTree.tsx';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { Pips } from './Crews.tsx';
import { roundName, useReplay } from '../replay.ts';

/** When an objective was done, or how near the crew came. It goes to that moment. */
function Outcome({ doneAt, nearest }: Attempt): ReactElement | null {
  const { t } = useTranslation('debrief');
  const { story, show } = useReplay();
  const frame = doneAt ?? nearest?.frame;
  if (frame === undefined) return null;
  const count = nearest?.distance;
  const approach = count ? t('debrief.cameWithin', { cells: t('terms.cells', { count }) }) : t('debrief.wasThere');
  return (
    <button type="button" className="jump" onClick={() => show(frame)}>
      {nearest && `${approach} · `}
      {roundName(story, frame, t)}
    </button>
  );
}

function QuestCard({ ship, quest }: Readonly<{ ship: string; quest: Quest }>): ReactElement | null {
  const { t } = useTranslation('debrief');
  const { story, name, tint } = useReplay();
  const truly: Knows = ({ target: id }) => {
    const first = timelineOf(story.things, id)[0]?.[1];
    if (!first) return null;
    const { kind, at, quirk } = first;
    return tint(id) ? { id, kind, name: name(id) } : { id, kind, name: first.name, mark: { at, quirk } };
  };
  const mission = missionView(quest.mission, truly, useLanguage());
  if (!mission) return null;
  const { briefing, goal, done, of } = mission;
  const withOutcome = (objective: ObjectiveView): ReactElement => {
    const attempt = quest.attempts[objective.number];
    return (
      <div className="attempt">
        <ObjectiveLine objective={objective} />
        {attempt && <Outcome {...attempt} />}
      </div>
    );
  };
  return (
    <article className="dossier-card" style={{ borderColor: tint(ship) }}>
      <h3 style={{ color: tint(ship) }}>
        {name(ship)} {of > 0 && <Pips done={done} of={of} />}
      </h3>
      {quest.since > 0 && (
        <p className="caption">{t('debrief.newOrders', { round: story.frames[quest.since]?.round ?? 0 })}</p>
      )}
      {briefing && <p className="briefing dim">{briefing}</p>}
      {goal && <GoalTree goal={goal} draw={withOutcome} />}
    </article>
  );
}

/** Every secret mission, as it stood at the end. */
export const Missions = memo(function Missions(): ReactElement {
  const { t } = useTranslation('debrief');
  const cards = useReplay().story.crews.flatMap(({ id, quests }) =>
    quests.map((quest) => <QuestCard key={`${id} ${quest.since}`} ship={id} quest={quest} />),
  );
  return <div className="stack">{cards.length > 0 ? cards : <p className="dim">{t('debrief.noMissions')}</p>}</div>;
});
