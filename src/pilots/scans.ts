import { holds } from '../rules/ship/cargo.ts';
import type { ShipCommand } from '../rules/model/commands.ts';
import type { Topic } from '../rules/model/contacts.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { ContactView, ObjectiveView } from '../views/types.ts';
import { contactFor } from './agenda.ts';
import { holderOf, mayHoldCargo } from './cargo.ts';
import { attacker } from './fighting.ts';
import { quarryOf } from './fleet.ts';
import { findingOn, inSight, type Mind } from './mind.ts';

type Question = readonly [contact: ContactView, topic: Topic];

/** Those of the topics that have not been read in the last `rounds` rounds, this one included. */
function unread({ view }: Mind, contact: ContactView, topics: readonly Topic[], rounds = Infinity): Question[] {
  const isStale = (topic: Topic): boolean => (findingOn(contact, topic)?.round ?? -Infinity) <= view.round - rounds;
  return topics.filter(isStale).map((topic) => [contact, topic]);
}

function forMission(mind: Mind, objective: ObjectiveView): Question[] {
  const { sheet, ship } = mind.view;
  if (objective.type === 'carry' && !holds(ship, objective.item)) {
    const holder = holderOf(mind, objective.item);
    if (holder) return holder.kind === 'ship' ? unread(mind, holder, ['shields', 'hull'], 1) : nature(mind, holder);
    return sheet.contacts.filter((contact) => mayHoldCargo(mind, contact)).map((contact) => [contact, 'cargo']);
  }
  const target = 'target' in objective ? contactFor(mind, objective) : undefined;
  if (!target) return [];
  if (objective.type === 'scan') return [[target, 'nature']];
  return objective.type === 'board' && target.kind === 'ship' ? unread(mind, target, ['shields', 'hull'], 1) : [];
}

function nature(mind: Mind, contact: ContactView): Question[] {
  return contact.kind === 'unknown' && contact.cloud === undefined ? unread(mind, contact, ['nature']) : [];
}

function ofFoe(mind: Mind, foe: ContactView): Question[] {
  return [
    ...unread(mind, foe, ['shields', 'turrets'], 1),
    ...unread(mind, foe, ['hull'], 2),
    ...unread(mind, foe, ['engines'], 1),
  ];
}

function ofUse(mind: Mind, contact: ContactView): Question[] {
  const { ship } = mind.view;
  const hungry = ship.energy < 0.7 * ship.limits.energy;
  if (contact.kind === 'station') return ship.hull < ship.limits.hull ? unread(mind, contact, ['prices']) : [];
  if (contact.kind === 'planet') return hungry ? unread(mind, contact, ['resources']) : [];
  return contact.kind === 'wreck' && hungry ? unread(mind, contact, ['energy'], 5) : [];
}

/** R15: the most useful question left to ask: the mission's, then a foe's figures, hazards and supplies. */
export function nextScan(mind: Mind): ShipCommand | undefined {
  const { questionsLeft, tuning, sheet, mission, fleet } = mind.view;
  if (questionsLeft === 0 || sheet.contacts.length === 0) return undefined;
  const due = dueObjectives(mission?.goal);
  const questions = due.flatMap((objective) => forMission(mind, objective));
  if (tuning.questionsATurn - questionsLeft < mind.doctrine.curiosity) {
    const hunted = due.map((objective) => (objective.type === 'destroy' ? contactFor(mind, objective) : undefined));
    const foe = [fleet ? quarryOf(mind, fleet.orders) : undefined, ...hunted, attacker(mind)].find(
      (contact) => contact?.kind === 'ship' && inSight(mind, contact),
    );
    questions.push(
      ...(foe ? ofFoe(mind, foe) : []),
      ...sheet.contacts.flatMap((contact) => nature(mind, contact)),
      ...sheet.contacts.flatMap((contact) => ofUse(mind, contact)),
    );
  }
  const question = questions.find(([contact]) => inSight(mind, contact));
  return question && { type: 'scan', contact: question[0].id, topic: question[1] };
}
