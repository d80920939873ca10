import type { GoalView, MissionView } from '../views/types.ts';
import { groupHeading, objectiveSentence } from '../words/goals.ts';
import type { Sheaf } from './sheaf.ts';
import { INK, leading } from './type.ts';

const DEEPEST_INDENT = 160;

function drawGoal(
  sheaf: Sheaf,
  goal: GoalView,
  size: number,
  indent: number,
  remark: (objective: number) => string,
): void {
  if ('goals' in goal) {
    sheaf.need(3 * leading({ size }));
    sheaf.paragraph(`${groupHeading(goal, sheaf.t)}:`, { size: size * 0.9, face: 'bold', ink: INK.grey }, indent);
    for (const part of goal.goals) drawGoal(sheaf, part, size, Math.min(DEEPEST_INDENT, indent + size * 1.3), remark);
    return;
  }
  sheaf.need(leading({ size }));
  const box = { x: sheaf.left + indent, y: sheaf.y + size * 0.2, width: size * 0.9, height: size * 0.9 };
  sheaf.box(box, { stroke: INK.black, weight: 0.9 });
  if (goal.done) {
    const [x, y, side] = [box.x, box.y, box.width];
    sheaf.doc
      .moveTo(x + side * 0.2, y + side * 0.5)
      .lineTo(x + side * 0.45, y + side * 0.8)
      .lineTo(x + side * 1.1, y - side * 0.1);
    sheaf.paint({ stroke: INK.black, weight: 1.6 });
  }
  sheaf.paragraph(objectiveSentence(goal, sheaf.t) + remark(goal.number), { size }, indent + size * 1.5);
}

/** The briefing, then each objective with a box to tick, and after it any `remark`. */
export function drawMission(
  sheaf: Sheaf,
  mission: MissionView | null,
  size: number,
  remark = (_objective: number): string => '',
): void {
  if (!mission?.briefing && !mission?.goal) return sheaf.paragraph(sheaf.t('kit.briefing.none'), { size });
  if (mission.briefing) sheaf.paragraph(mission.briefing.trim(), { size });
  sheaf.y += size * 0.5;
  if (mission.goal) drawGoal(sheaf, mission.goal, size, 0, remark);
}
