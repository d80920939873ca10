import { advance, isDone, objectivesOf, progressOf, withObjective } from './goals.ts';
import type { Refusal } from './refusals.ts';
import { sameCell } from './space.ts';
import { announce, issueId, type LiveShip, report, shipById, type Step, tellMaster, trueName } from './step.ts';
import type { Text } from './text.ts';
import type { Goal, Objective, Ship, Thing } from './world.ts';

/** A crew's public name; never its id. */
export function crewName(ship: Ship): Text {
  return ship.name ?? `#${ship.number}`;
}

export function competes(ship: Ship): boolean {
  return ship.control !== 'master' && Boolean(ship.mission?.goal);
}

function isMet(objective: Objective, ship: Ship, endsTurn: boolean): boolean {
  if (objective.type === 'destroy') return ship.kills.includes(objective.target);
  if (ship.kind === 'pod' || ship.withdrawn) return false;
  if (objective.type === 'reach') return endsTurn && sameCell(ship.at, objective.at);
  const { mooring } = ship;
  if (mooring?.to !== objective.target) return false;
  // A cutter handed over inside a station has not docked there until it has spent a turn as a ship.
  if (objective.type === 'dock') return mooring.berth === 'alongside' || mooring.turns > 0;
  return mooring.berth === 'orbit';
}

function setGoal(step: Step, ship: LiveShip, goal: Goal): void {
  const count = (of: Goal | null | undefined): number => (of ? objectivesOf(of).filter(isDone).length : 0);
  const gained = count(goal) > count(ship.mission?.goal);
  ship.mission = { briefing: ship.mission?.briefing ?? null, goal };
  if (gained) report(step, ship, { type: 'objectiveDone', ...progressOf(goal) });
}

/** R1: after each whole order or edit. If one order completes two missions, the acting crew's comes first. */
export function advanceMissions(step: Step, acting: Ship | null): void {
  const { world } = step;
  const isActing = (ship: Ship): boolean => ship.id === acting?.id;
  for (const ship of world.ships.toSorted((a, b) => Number(isActing(b)) - Number(isActing(a)))) {
    if (!ship.mission?.goal || !competes(ship) || world.finishers.includes(ship.id)) continue;
    const goal = advance(ship.mission.goal, (objective) => isMet(objective, ship, isActing(ship)));
    setGoal(step, ship, goal);
    if (!isDone(goal)) continue;
    world.finishers = [...world.finishers, ship.id];
    announce(step, { type: 'finished', crew: crewName(ship), place: world.finishers.length });
  }
}

/** The thing is gone for good, so the Master hears of each open objective that needed it. */
export function noteImpossible(step: Step, gone: Thing): void {
  const { world } = step;
  const target = trueName(gone);
  for (const ship of world.ships) {
    const goal = ship.mission?.goal;
    if (!goal || !competes(ship) || isDone(goal)) continue;
    const blocked = objectivesOf(goal).some(
      (objective) =>
        objective.type !== 'reach' &&
        objective.target === gone.id &&
        !objective.done &&
        !(objective.type === 'destroy' && ship.kills.includes(gone.id)),
    );
    if (!blocked) continue;
    world.requests = [...world.requests, { id: issueId(step, 'request'), kind: 'impossible', ship: ship.id, target }];
    tellMaster(step, ship, { type: 'impossible', target });
  }
}

/** R1: it counts for each crew that damaged it in this round or the last. A crew's next ship keeps its id. */
export function noteDestruction(step: Step, lost: Ship): void {
  for (const hurt of lost.hurtBy) {
    const ship = shipById(step.world, hurt.ship);
    if (ship && hurt.round >= step.world.round - 1) ship.kills = [...new Set([...ship.kills, lost.id])];
  }
  if (lost.control === 'master') noteImpossible(step, lost);
}

export function tick(step: Step, ship: LiveShip, number: number, done: boolean): Refusal | null {
  const goal = ship.mission?.goal;
  if (!goal || number >= objectivesOf(goal).length) return { code: 'unknownObjective' };
  const ticked = withObjective(goal, number, done);
  setGoal(step, ship, ticked);
  if (!isDone(ticked)) step.world.finishers = step.world.finishers.filter((id) => id !== ship.id);
  return null;
}
