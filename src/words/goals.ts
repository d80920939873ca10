import { partsNeeded, type Place, UNITS } from '../rules/missions/goals.ts';
import { SYSTEMS } from '../rules/model/power.ts';
import { cellName } from '../rules/model/space.ts';
import { dueObjectives } from '../views/objectives.ts';
import { whatComesFirst } from '../views/too-soon.ts';
import type { AimView, CrewView, GoalView, ObjectiveView } from '../views/types.ts';
import { mention } from './names.ts';
import { fill, type Translate } from './translate.ts';

/** What the crew has not found shows as its kind alone. */
function placeName(place: Place<AimView> | null, t: Translate<'game'>): string {
  if (place === null) return t('goals.anyShip');
  if ('at' in place) return cellName(place.at);
  return place.target ? mention(place.target, t) : t(`terms.aKind.${place.kind}`);
}

function taskSentence(objective: ObjectiveView, t: Translate<'game'>): string {
  const power = objective.type === 'power' ? objective.power : {};
  const toAShip = objective.type === 'carry' && 'kind' in objective.to && objective.to.kind === 'ship';
  return fill(t, `goals.${toAShip ? 'deliver' : objective.type}`, {
    cell: 'at' in objective && cellName(objective.at),
    target: 'target' in objective && placeName(objective, t),
    place: 'to' in objective && placeName(objective.to, t),
    item: 'item' in objective && objective.item,
    need: 'need' in objective && objective.need,
    power: SYSTEMS.flatMap((system) => (power[system] ? `${t(`terms.figure.${system}`)} ${power[system]}` : [])).join(
      ', ',
    ),
  });
}

function whereToLook(cell: string, within: number | undefined, t: Translate<'game'>): string {
  return within ? t('goals.within', { cell, count: within }) : t('goals.near', { cell });
}

function remarksOn(objective: ObjectiveView, t: Translate<'game'>): string[] {
  if (objective.done) return [];
  const remarks: string[] = [];
  const aims = [objective, 'to' in objective ? objective.to : null].filter((aim) => aim !== null && 'target' in aim);
  const unfound = aims.some(({ target }) => target === null);
  // The hint may be for an item, or for a task of the Master's, rather than for a thing that gets found.
  const hinted = unfound || aims.length === 0 || objective.type === 'carry';
  if (objective.near && hinted) remarks.push(whereToLook(cellName(objective.near), objective.within, t));
  else if (unfound && objective.text === null) remarks.push(t('goals.unfound'));
  if ('need' in objective) {
    remarks.push(t(`goals.${UNITS[objective.type]}`, { done: objective.count, need: objective.need }));
  }
  if (objective.type === 'carry' && objective.turns) {
    remarks.push(t('goals.unloading', { done: objective.count, need: objective.turns }));
  }
  if (objective.announce) remarks.push(t('goals.announced'));
  return remarks;
}

/** An objective and how far it has come, in the author's words if there are any. */
export function objectiveSentence(objective: ObjectiveView, t: Translate<'game'>): string {
  const remarks = remarksOn(objective, t);
  const task = objective.text ?? taskSentence(objective, t);
  return remarks.length > 0 ? `${task} (${remarks.join('; ')})` : task;
}

/** Whether the first objective that is due lies in a group that other due parts could complete without it. */
function firstIsOptional(goal: GoalView): boolean {
  if (!('goals' in goal)) return false;
  const due = goal.goals.filter((part) => dueObjectives(part).length > 0);
  const wanted = partsNeeded(goal) - goal.goals.filter(({ done }) => done).length;
  return due.length > wanted || due.slice(0, 1).some(firstIsOptional);
}

/** The first objective that can be done now, if any is left. */
export function nextObjectiveInWords(goal: GoalView, t: Translate<'game'>): string | null {
  const [next] = dueObjectives(goal);
  if (!next) return null;
  const objective = objectiveSentence(next, t);
  return firstIsOptional(goal) ? t('goals.orAnother', { objective }) : objective;
}

/** For a crew that is at the right place for a later objective. */
export function tooSoonInWords(view: CrewView, t: Translate<'game'>): string | null {
  const step = whatComesFirst(view);
  const first = step && nextObjectiveInWords(step, t);
  return first && t('goals.tooSoon', { first });
}

export function groupHeading(group: Exclude<GoalView, ObjectiveView>, t: Translate<'game'>): string {
  return fill(t, `goals.${group.type}`, { need: group.need });
}
