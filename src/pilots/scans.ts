import { holds } from '../rules/ship/cargo.ts';
import type { ShipCommand } from '../rules/model/commands.ts';
import { knownValue, type Topic } from '../rules/model/contacts.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { ContactView, ObjectiveView } from '../views/types.ts';
import { contactFor } from './agenda.ts';
import { holderOf, mayHoldCargo } from './cargo.ts';
import { attacker } from './fighting.ts';
import { quarryOf } from './fleet.ts';
import { findingOn, inSight, type Mind } from './mind.ts';
import { culprit, suspects } from './rivals/escort.ts';
import { bearerOf, rivalLeaders, sightingOf, weLead } from './rivals/leaders.ts';
import { enemies, fairGame, isShortOfFuel, squatter } from './rivals/raids.ts';
import { isFriend, wards } from './rivals/threats.ts';

type Question = readonly [contact: ContactView, topic: Topic];

/** Those of the topics that have not been read in the last `rounds` rounds, this one included. */
function unread({ view }: Mind, contact: ContactView, topics: readonly Topic[], rounds = Infinity): Question[] {
  const isStale = (topic: Topic): boolean => (findingOn(contact, topic)?.round ?? -Infinity) <= view.round - rounds;
  return topics.filter(isStale).map((topic) => [contact, topic]);
}

/**
 * Which hold to look into first. A ship that the mission names is the likeliest, and no ship will wait. But a second
 * look comes last, or in a crowd the wrecks would never get a first.
 */
function haste(mind: Mind, contact: ContactView): number {
  if (contact.kind !== 'ship') return 1;
  if (isFriend(mind, contact)) return 3;
  return findingOn(contact, 'cargo') ? 0 : 2;
}

function forMission(mind: Mind, objective: ObjectiveView): Question[] {
  const { sheet, ship } = mind.view;
  if (objective.type === 'carry' && !holds(ship, objective.item)) {
    const holder = holderOf(mind, objective.item);
    if (holder) return holder.kind === 'ship' ? unread(mind, holder, ['shields', 'hull'], 1) : nature(mind, holder);
    if (bearerOf(mind, objective.item)) return [];
    const unopened = sheet.contacts.filter((contact) => mayHoldCargo(mind, contact));
    return unopened.toSorted((a, b) => haste(mind, b) - haste(mind, a)).map((contact) => [contact, 'cargo']);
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

/** A leader may be open to boarders, and a ward's wounds are the only sign that it has been fired on. */
function ofContest(mind: Mind): Question[] {
  const leaders = rivalLeaders(mind).flatMap((leader) => sightingOf(mind, leader) ?? []);
  return [
    ...leaders.flatMap((leader) => unread(mind, leader, ['shields', 'hull'], 1)),
    ...wards(mind).flatMap((ward) => unread(mind, ward, ['hull'], 1)),
    ...(culprit(mind) ? [] : suspects(mind).flatMap((ship) => unread(mind, ship, ['turrets'], 1))),
  ];
}

function ofPrey(mind: Mind): Question[] {
  const forFuel = isShortOfFuel(mind) ? fairGame(mind) : [];
  return [
    ...forFuel.flatMap((ship) =>
      unread(mind, ship, knownValue(ship, 'shields') === 0 ? ['shields', 'energy'] : ['shields'], 1),
    ),
    ...(weLead(mind) ? fairGame(mind) : []).flatMap((ship) => unread(mind, ship, ['turrets'], 1)),
    ...enemies(mind).flatMap((ship) => unread(mind, ship, ['shields', 'turrets'], 1)),
  ];
}

/** An item that is needed later can be bargained for now, by a crew that knows who has it. */
function ofLaterCargo(mind: Mind): Question[] {
  const { ship, bargains } = mind.view;
  const needed = mind.open.some(
    (objective) => objective.type === 'carry' && !objective.announce && !holds(ship, objective.item),
  );
  return needed && bargains ? fairGame(mind).flatMap((other) => unread(mind, other, ['cargo'])) : [];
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
  const { contests, cunning } = mind.doctrine;
  if (contests && !fleet) questions.push(...ofContest(mind));
  if (tuning.questionsATurn - questionsLeft < mind.doctrine.curiosity) {
    const hunted = due.map((objective) => (objective.type === 'destroy' ? contactFor(mind, objective) : undefined));
    const leaders = rivalLeaders(mind).map((leader) => sightingOf(mind, leader));
    const rivals = fleet ? [quarryOf(mind, fleet.orders)] : [...leaders, culprit(mind), squatter(mind)];
    const foe = [...rivals, ...hunted, attacker(mind)].find(
      (contact) => contact?.kind === 'ship' && inSight(mind, contact),
    );
    questions.push(
      ...(foe ? ofFoe(mind, foe) : []),
      ...sheet.contacts.flatMap((contact) => nature(mind, contact)),
      ...sheet.contacts.flatMap((contact) => ofUse(mind, contact)),
      ...ofLaterCargo(mind),
      ...(cunning && !fleet ? ofPrey(mind) : []),
    );
  }
  const question = questions.find(([contact]) => inSight(mind, contact));
  return question && { type: 'scan', contact: question[0].id, topic: question[1] };
}
