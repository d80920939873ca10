import { sameItem, withoutItem } from './cargo.ts';
import type { Who } from '../model/contacts.ts';
import { introduce } from '../signals/knowledge.ts';
import { onRadar } from '../signals/radar.ts';
import { MOST } from '../model/setup.ts';
import { type LiveShip, report, reportOn, type Step, tell } from '../step.ts';
import type { Text } from '../model/text.ts';
import type { Ship } from '../model/world.ts';

function hasRoom({ cargo }: Ship): boolean {
  return cargo.length < MOST.cargo;
}

/** Takes aboard as many of the items as fit, from the first. The crew is told if any are left. */
export function stow(step: Step, ship: LiveShip, items: readonly Text[]): Readonly<{ taken: Text[]; left: Text[] }> {
  const room = Math.max(0, MOST.cargo - ship.cargo.length);
  const [taken, left] = [items.slice(0, room), items.slice(room)];
  ship.cargo = [...ship.cargo, ...taken];
  if (left.length > 0) report(step, ship, { type: 'holdFull', most: MOST.cargo });
  return { taken, left };
}

/** R1: hands one item to another ship. False if the item is no longer aboard, or the other's hold is full. */
export function deliver(step: Step, ship: LiveShip, target: LiveShip, known: Who, named: Text): boolean {
  const item = ship.cargo.find((held) => sameItem(held, named));
  if (item === undefined || !hasRoom(target)) return false;
  ship.cargo = withoutItem(ship.cargo, item);
  stow(step, target, [item]);
  reportOn(step, ship, known, target, (who) => ({ type: 'itemGiven', target: who, item }));
  const from = onRadar(step.world, target, ship) ? introduce(target, ship) : null;
  tell(step, target, { type: 'itemReceived', from, item });
  step.happenings.push({ type: 'delivered', ship: ship.id, target: target.id, item });
  return true;
}
