import type { Invitations } from '../../protocol/api.ts';
import type { Language } from '../../rules/model/text.ts';
import { crewTag } from '../../views/shared.ts';
import type { Seated } from './identity.ts';
import { isHosting, isUnclaimed } from './masterless.ts';
import { roomOf } from './roster.ts';
import type { Table } from '../table.ts';
import { shipAt } from '../audience-views.ts';

/** A code opens its ship's secrets, so a seat gets only its own room's. The host's crew also gets those of no crew. */
export function invitationsOf(table: Table, identity: Seated, language: Language): Omit<Invitations, 'addresses'> {
  const { world, roster } = table.journal;
  const ours = roomOf(roster, identity.ship);
  const rivals = isHosting(table.journal, identity) ? roster.rooms.filter((room) => room !== ours) : [];
  const unclaimed = rivals.filter((room) => isUnclaimed(world, room));
  return {
    rooms: [ours, ...unclaimed].map(({ ship, code }) => ({ ...crewTag(shipAt(table, ship), language), code })),
    taken: rivals
      .filter((room) => !unclaimed.includes(room))
      .map((room) => shipAt(table, room.ship))
      .map((ship) => ({ ...crewTag(ship, language), autopilot: ship.control === 'computer' })),
  };
}
