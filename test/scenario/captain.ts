import type { Command } from '../../src/rules/commands.ts';
import { decide } from '../../src/rules/decide.ts';
import { isDone } from '../../src/rules/goals.ts';
import { chartedAs } from '../../src/rules/knowledge.ts';
import type { Order } from '../../src/rules/order.ts';
import { NO_POWER } from '../../src/rules/power.ts';
import { type Cell, cellsWithin, distance } from '../../src/rules/space.ts';
import type { Goal, Objective, Ship, World } from '../../src/rules/world.ts';

function nextObjective(goal: Goal): Objective {
  return 'goals' in goal ? nextObjective(goal.goals.find((part) => !isDone(part))) : goal;
}

/** A simulated captain who has been told where everything is, and flies the mission as written at a steady pace. */
export function captainsOrder(world: World, ship: Ship, pace: number): Order {
  const objective = nextObjective(ship.mission.goal);
  const things = [...world.ships, ...world.bodies];
  const to = objective.type === 'reach' ? objective.at : things.find(({ id }) => id === objective.target).at;
  const away = distance(ship.at, to);
  const known = objective.type === 'reach' ? undefined : chartedAs(ship, objective.target);
  const contact = ship.knowledge.sheet.contacts.find((id) => id === known?.id);
  const flying = (speed: number) => ({ ...NO_POWER, speed, radar: Math.min(ship.limits.radar, ship.hull - speed) });

  if (ship.mooring?.berth === 'orbit' && ship.energy < 150) return { power: flying(0) };
  if (contact && objective.type === 'destroy' && away <= 1) {
    const turrets = Math.min(ship.limits.turrets, ship.hull - 1);
    const power = { speed: 0, radar: 1, turrets, shields: Math.min(ship.limits.shields, ship.hull - 1 - turrets) };
    return { power, action: { type: 'fire', contact, weapon: 'torpedo', count: turrets } };
  }
  if (contact && (objective.type === 'orbit' || objective.type === 'dock')) {
    return { power: flying(away), move: { type: objective.type, contact } };
  }
  const gap = (cell: Cell) => Math.hypot(cell.x - to.x, cell.y - to.y);
  const [step] = cellsWithin(world.map, ship.at, Math.min(pace, ship.limits.speed)).toSorted((a, b) => gap(a) - gap(b));
  return { power: flying(distance(ship.at, step)), move: { type: 'course', to: step } };
}

function after(world: World, command: Command) {
  const decision = decide(world, command);
  if ('code' in decision) throw new Error(`${world.turn?.ship}, round ${world.round}: ${JSON.stringify(decision)}`);
  return decision.world;
}

/** The world after each turn of a whole game. A ship that is given no order repeats its last. */
export function playOut(lobby: World, orderFor: (world: World, ship: Ship) => Order | null) {
  const history: World[] = [];
  let world = after(lobby, { by: 'master', command: { type: 'start' } });
  while (world.status === 'playing') {
    if (!world.turn.called) world = after(world, { by: 'master', command: { type: 'callTurn' } });
    const { id: turn, ship: onTurn } = world.turn;
    const order = orderFor(
      world,
      world.ships.find(({ id }) => id === onTurn),
    );
    world = after(world, { by: 'master', command: order ? { type: 'order', turn, order } : { type: 'repeat' } });
    history.push(world);
  }
  return history;
}
