import { ROLES } from '../../rules/model/crew.ts';
import type { MasterView, SeatView, ShipView, ThingView } from '../../views/types.ts';
import { nameOf, postName } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';

/** Stands for "no ship" among ships' ids, none of which has a space. */
export const NO_SHIP = ' ';

export function isShip(thing: ThingView): thing is ShipView {
  return thing.kind === 'ship' || thing.kind === 'pod';
}

/** In turn order. */
export function shipsOf(view: MasterView): ShipView[] {
  return view.things.filter(isShip);
}

export function crewsOf(view: MasterView): ShipView[] {
  return shipsOf(view).filter((ship) => ship.control === 'crew');
}

/** A crew goes by its ship's name, also while it sits in the pod. */
export function shipName(view: MasterView, id: string, t: Translate<'common'>): string {
  const ship = view.things.find((thing) => thing.id === id);
  return ship ? nameOf({ ...ship, kind: 'ship' }, t) : t('terms.kind.ship');
}

/** For pages that the players see, where a nameless ship's id must not show. */
export function roomName(view: MasterView, ship: string, t: Translate<'master'>): string {
  const number = view.rooms.find((room) => room.ship === ship)?.number;
  const name = view.things.find((thing) => thing.id === ship)?.name;
  return name ?? (number ? t('terms.crew', { number }) : t('master.card.computer'));
}

export function seatInWords(seat: SeatView, t: Translate<'common'>): string {
  if (!ROLES.every((role) => seat.roles.includes(role))) return postName(seat, t);
  return [t('lobby.seat.whole'), seat.title].filter(Boolean).join(', ');
}
