import { DOCTRINES } from '../../pilots/doctrine.ts';
import { boardNow, hunt } from '../../pilots/fighting.ts';
import { type Mind, nearest, strangers, type Style } from '../../pilots/mind.ts';
import { missionOrder, sitting } from '../../pilots/mission.ts';
import { stopLeader } from '../../pilots/rivals/contest.ts';
import { sitOut } from '../../pilots/rivals/guard.ts';
import { isFriend } from '../../pilots/rivals/threats.ts';
import { supplied } from '../../pilots/supply.ts';
import type { Order } from '../../rules/orders/order.ts';

/** With less it cannot fire a volley and fly on. */
const LEAST_ENERGY = 60;

function brawl(mind: Mind): Order | undefined {
  const { ship } = mind.view;
  if (ship.kind === 'pod' || ship.energy < LEAST_ENERGY) return undefined;
  const leader = stopLeader(mind);
  if (leader) return supplied(mind, leader, 0);
  const foes = strangers(mind).filter((stranger) => !isFriend(mind, stranger));
  const foe = nearest(foes, ship.at);
  if (!foe) return undefined;
  const laden = foe.findings.some(({ reading }) => 'cargo' in reading && reading.cargo.length > 0);
  return (laden && boardNow(mind, foe)) || supplied(mind, hunt(mind, foe), 0);
}

/** Attacks a leader, or else any ship that it sees, and gets on with its mission when it sees none. */
export const brawler: Style = {
  doctrine: DOCTRINES.veteran,
  order(mind) {
    const seat = sitting(mind);
    if (!seat) return brawl(mind) ?? missionOrder(mind);
    const order = missionOrder(mind);
    return order.action || order.power.speed > 0 ? order : sitOut(mind, seat);
  },
};
