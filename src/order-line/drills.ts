import { cellName } from '../rules/model/space.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { CrewView } from '../views/types.ts';
import { nameOf } from '../words/names.ts';
import type { Translate } from '../words/translate.ts';

/** A paper crew has no coach, so in the practice round its red sheet tells each officer what to do. */
export function drillLines({ practice, mission, sheet }: CrewView, t: Translate<'desk'>): string[] {
  if (!practice || sheet.colour !== 'red') return [];
  const lines = dueObjectives(mission?.goal).flatMap((due) => {
    if (due.type === 'reach') return t('drills.course', { cell: cellName(due.at) });
    if (due.type === 'power') return t('drills.shields', { value: due.power.shields });
    const contact = 'target' in due && sheet.contacts.find(({ id }) => id === due.target?.id);
    if (!contact || (due.type !== 'orbit' && due.type !== 'scan')) return [];
    return t(`drills.${due.type}`, { name: nameOf(contact, t), number: contact.id });
  });
  return lines.length > 0 ? [...lines, t('drills.give')] : [];
}
