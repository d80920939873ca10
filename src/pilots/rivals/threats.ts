import { distance } from '../../rules/model/space.ts';
import { holds } from '../../rules/ship/cargo.ts';
import type { ContactView } from '../../views/types.ts';
import { contactNumbered, type Mind, underAttack } from '../mind.ts';
import { weLead } from './leaders.ts';

/** A ship this near can be in range after one move. */
const STRIKING_DISTANCE = 9;

/** The ships that the mission still needs in one piece. */
export function wards(mind: Mind): ContactView[] {
  const guarded = mind.open.flatMap((objective) =>
    objective.type === 'escort' || objective.type === 'protect'
      ? (contactNumbered(mind, objective.target?.id) ?? [])
      : [],
  );
  return [...new Set(guarded)];
}

/** Whether the mission has any use for the ship but to destroy it or board it. */
export function isFriend({ open, view }: Mind, { id }: ContactView): boolean {
  const needed = open.some(
    (objective) =>
      objective.type !== 'destroy' &&
      objective.type !== 'board' &&
      [objective, 'to' in objective ? objective.to : null].some(
        (aim) => aim && 'target' in aim && aim.target?.id === id,
      ),
  );
  return needed || Boolean(view.fleet?.friends.includes(id));
}

/** The mission ends under the radio's eye, so it will have to be fought for. */
export function isContested({ open }: Mind): boolean {
  return open.some(({ announce }) => announce);
}

/** It has what others want: the lead, or an item that it must deliver. */
export function isWanted(mind: Mind): boolean {
  const { ship } = mind.view;
  return weLead(mind) || mind.open.some((objective) => objective.type === 'carry' && holds(ship, objective.item));
}

/** T6: with no shields it could be boarded at once, which shields can still prevent, and it has reason to think that somebody would. */
export function fearsBoarders(mind: Mind): boolean {
  const { ship, tuning } = mind.view;
  if (!mind.doctrine.contests || ship.hull <= tuning.boardableHull) return false;
  return weLead(mind) || isContested(mind) || (isWanted(mind) && prowlers(mind).length > 0);
}

/** Ships seen near us in this round or the last. */
export function prowlers(mind: Mind): ContactView[] {
  const { round, ship } = mind.view;
  return mind.chart.filter(
    (contact) =>
      contact.kind === 'ship' &&
      (contact.round ?? -Infinity) >= round - 1 &&
      distance(contact.at, ship.at) <= STRIKING_DISTANCE &&
      !isFriend(mind, contact),
  );
}

/** A ship that has shown itself to be no mere passer-by: it has fired on us, has led, or has its turrets armed. */
export function isHostile(mind: Mind, { id, name }: ContactView): boolean {
  const { shotBy, armed, trails } = mind.memory.rivals;
  return shotBy.has(id) || armed.has(id) || (name !== null && trails.has(name));
}

/** It can expect to be fired on before its next turn. */
export function isThreatened(mind: Mind): boolean {
  return underAttack(mind) || (mind.doctrine.contests && weLead(mind) && prowlers(mind).length > 0);
}
