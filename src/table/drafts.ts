import { type Author, BLANK_DRAFT, type Draft, draftAfterTurn } from '../rules/draft.ts';
import { shipById } from '../rules/step.ts';
import type { World } from '../rules/world.ts';
import type { Seat } from '../store/format.ts';
import type { Change } from './journal.ts';

export type Drafts = ReadonlyMap<string, Draft>;

export function draftOf(drafts: Drafts, ship: string): Draft {
  return drafts.get(ship) ?? BLANK_DRAFT;
}

/** T6: while officers are in another room, their seats are open to those who stay. */
export function rolesHeld(world: World, ship: string, seat: Seat): Author[] {
  const away = world.parties.find((party) => party.ship === ship && party.stage === 'away')?.officers ?? [];
  return [...new Set([...seat.roles, ...away])];
}

/** C2: a turn played clears part of its ship's draft; another hull, or another sector, clears it all. */
export function draftsAfter(drafts: Drafts, before: World, { world, command, events, backTo }: Change): Drafts {
  if (world.practice !== before.practice) return new Map();
  const hadTurn = backTo === undefined && world.turn?.id !== before.turn?.id && command.type !== 'reorder';
  const given = command.type === 'order' || events.some((event) => event.news.type === 'readyOrderGiven');
  const kept = [...drafts].filter(([ship]) => shipById(world, ship)?.kind === shipById(before, ship)?.kind);
  return new Map(
    kept.map(([ship, draft]) => [ship, hadTurn && ship === before.turn?.ship ? draftAfterTurn(draft, given) : draft]),
  );
}
