import type { GoalView, MissionView } from '../views/types.ts';
import { groupHeading, objectiveSentence } from '../words/goals.ts';
import type { PdfDocument } from './pdf-document.ts';
import { INK, leading } from './type.ts';

const DEEPEST_INDENT = 160;

function drawGoal(
  pdf: PdfDocument,
  goal: GoalView,
  size: number,
  indent: number,
  remark: (objective: number) => string,
): void {
  if ('goals' in goal) {
    pdf.need(3 * leading({ size }));
    pdf.paragraph(`${groupHeading(goal, pdf.t)}:`, { size: size * 0.9, face: 'bold', ink: INK.grey }, indent);
    for (const part of goal.goals) drawGoal(pdf, part, size, Math.min(DEEPEST_INDENT, indent + size * 1.3), remark);
    return;
  }
  pdf.need(leading({ size }));
  const box = { x: pdf.left + indent, y: pdf.y + size * 0.2, width: size * 0.9, height: size * 0.9 };
  pdf.box(box, { stroke: INK.black, weight: 0.9 });
  if (goal.done) {
    const [x, y, side] = [box.x, box.y, box.width];
    pdf.doc
      .moveTo(x + side * 0.2, y + side * 0.5)
      .lineTo(x + side * 0.45, y + side * 0.8)
      .lineTo(x + side * 1.1, y - side * 0.1);
    pdf.paint({ stroke: INK.black, weight: 1.6 });
  }
  pdf.paragraph(objectiveSentence(goal, pdf.t) + remark(goal.number), { size }, indent + size * 1.5);
}

/** The briefing, then each objective with a box to tick, and after it any `remark`. */
export function drawMission(
  pdf: PdfDocument,
  mission: MissionView | null,
  size: number,
  remark = (_objective: number): string => '',
): void {
  if (!mission?.briefing && !mission?.goal) return pdf.paragraph(pdf.t('kit.briefing.none'), { size });
  if (mission.briefing) pdf.paragraph(mission.briefing.trim(), { size });
  pdf.y += size * 0.5;
  if (mission.goal) drawGoal(pdf, mission.goal, size, 0, remark);
}
