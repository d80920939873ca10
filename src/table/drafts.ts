import type { Author } from '../rules/model/crew.ts';
import {
  BLANK_DRAFT,
  type Draft,
  draftAfterNews,
  draftAfterTurn,
  draftOrder,
  isSameOrder,
  type SentEdit,
  withLapse,
} from '../rules/orders/draft.ts';
import type { News } from '../rules/model/news.ts';
import type { Order } from '../rules/orders/order.ts';
import { situationOf } from '../rules/orders/situation.ts';
import { withoutLapsed } from '../rules/orders/proposals.ts';
import { shipById } from '../rules/step.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { Seat } from '../store/format.ts';
import type { Change } from './history/journal.ts';
import type { LogbookLine } from './history/logbook.ts';

export type Drafts = ReadonlyMap<string, Draft>;

export function draftOf(drafts: Drafts, ship: string): Draft {
  return drafts.get(ship) ?? BLANK_DRAFT;
}

/** T6: while officers are in another room, their seats are open to those who stay. */
export function rolesHeld(world: World, ship: string, seat: Seat): Author[] {
  const away = world.parties.find((party) => party.ship === ship && party.stage === 'away')?.officers ?? [];
  return [...new Set([...seat.roles, ...away])];
}

/** After one of these, the draft that an officer was working on is no longer the one in hand. */
const ENDS_A_DRAFT: ReadonlySet<News['type']> = new Set(['moved', 'skipped', 'undone', 'reset', 'shipLost']);

/** C2: whether an edit was meant for an earlier turn, going by the lines of the crew's own log that it had missed. */
export function isLateEdit(log: readonly LogbookLine[], { seen = log.length }: SentEdit): boolean {
  return log
    .slice(seen)
    .some(({ event: { news } }) => ENDS_A_DRAFT.has(news.type) || (news.type === 'started' && news.practice));
}

/** T8: an order that was sealed at the desk, or by a program, becomes the draft, ready to be confirmed. */
function draftOfSeal(draft: Draft, order: Order, ship: Ship): Draft {
  const { power, ...parts } = order;
  const sealed = {
    ...BLANK_DRAFT,
    locked: draft.locked,
    values: { drive: 'warp', cloak: false, ...power, ...parts },
  } as const;
  return isSameOrder(draftOrder(draft, ship), order) ? draft : sealed;
}

/** C2: a turn played clears part of its ship's draft; another hull, or another sector, clears it all. */
export function draftsAfter(drafts: Drafts, before: World, { world, turn, backTo }: Change): Drafts {
  if (world.practice !== before.practice) return new Map();

  function next(draft: Draft, was: Ship, ship: Ship): Draft {
    const sameHull = was.kind === ship.kind;
    if (ship.id === turn?.ended) return sameHull ? draftAfterTurn(draft, turn.ordered ?? false) : BLANK_DRAFT;
    if (ship.seal && ship.seal.order !== was.seal?.order) return draftOfSeal(draft, ship.seal.order, ship);
    const kept = sameHull ? draft : BLANK_DRAFT;
    if (backTo !== undefined) return withLapse({ ...kept, proposals: [] }, draft.ready, { why: 'undone' });
    if (!sameHull) return withLapse(kept, draft.ready, { why: 'overtaken' });
    if (draft.ready.length === 0 && !draft.proposals?.length) return draft;
    const now = situationOf(world, ship);
    return withoutLapsed(draftAfterNews(draft, situationOf(before, was), now), now);
  }

  const sealed = world.ships.flatMap(({ id, seal }) => (seal ? [[id, BLANK_DRAFT] as const] : []));
  return new Map(
    [...new Map([...sealed, ...drafts])].flatMap(([id, draft]) => {
      const [was, ship] = [shipById(before, id), shipById(world, id)];
      return was && ship ? [[id, next(draft, was, ship)] as const] : [];
    }),
  );
}
