import { DOCTRINES } from '../../pilots/doctrine.ts';
import { board, hunt } from '../../pilots/fighting.ts';
import { type Mind, nearest, strangers, type Style } from '../../pilots/mind.ts';
import { missionOrder } from '../../pilots/pilot.ts';
import { supplied } from '../../pilots/supply.ts';
import { knownValue } from '../../rules/model/contacts.ts';
import type { Order } from '../../rules/orders/order.ts';
import { dueObjectives } from '../../views/objectives.ts';

/** With less it cannot fire a volley and fly on. */
const LEAST_ENERGY = 60;

function brawl(mind: Mind): Order | undefined {
  const { ship, mission } = mind.view;
  const due = dueObjectives(mission?.goal);
  // Even a brawler leaves alone a ship that its mission needs whole.
  const needed = due.flatMap((objective) => {
    if (objective.type === 'destroy') return [];
    const aims = ['target' in objective ? objective : null, 'to' in objective ? objective.to : null];
    return aims.map((aim) => (aim && 'target' in aim ? aim.target?.id : undefined));
  });
  const foe = nearest(
    strangers(mind).filter(({ id }) => !needed.includes(id)),
    ship.at,
  );
  const sitsOut = due.some(({ type, count }) => (type === 'hold' || type === 'carry') && count > 0);
  if (!foe || sitsOut || ship.kind === 'pod' || ship.energy < LEAST_ENERGY) return undefined;
  const cargo = foe.findings.some(({ reading }) => 'cargo' in reading && reading.cargo.length > 0);
  const open = knownValue(foe, 'shields') === 0;
  return supplied(mind, cargo && open ? board(mind, foe) : hunt(mind, foe), 0);
}

/** Attacks every ship that it sees, and gets on with its mission when it sees none. */
export const brawler: Style = {
  doctrine: DOCTRINES.veteran,
  order: (mind) => brawl(mind) ?? missionOrder(mind),
};
