import type { PublicName } from '../model/news.ts';
import {
  dueOf,
  type Goal,
  isDone,
  type Objective,
  objectivesOf,
  progressOf,
  targetsOf,
  updateDue,
  withObjective,
} from './goals.ts';
import type { Happening } from '../model/happenings.ts';
import { afterHappening, isThereInVain, standsMet } from './objectives.ts';
import { isHidden } from '../signals/radar.ts';
import type { Refusal } from '../model/refusals.ts';
import { addRequest, announce, type LiveShip, report, shipById, type Step, tellMaster, trueName } from '../step.ts';
import type { Ship, Thing } from '../model/world.ts';

export function publicName(ship: Ship): PublicName {
  return ship.name ?? ship.number;
}

export function competes(ship: Ship): boolean {
  return ship.control !== 'master' && Boolean(ship.mission?.goal);
}

function setGoal(step: Step, ship: LiveShip, goal: Goal): void {
  const before = objectivesOf(ship.mission?.goal);
  const gained = objectivesOf(goal).filter(({ done }, number) => done && !before[number]?.done);
  ship.mission = { briefing: ship.mission?.briefing ?? null, goal };
  if (gained.length > 0) report(step, ship, { type: 'objectiveDone', ...progressOf(goal) });
  for (const { id } of gained)
    if (id !== undefined) step.happenings.push({ type: 'goal', ship: ship.id, objective: id });
}

/** One step of a sequence may open the next, which may be met already. */
function settled(goal: Goal, met: (objective: Objective) => boolean): Goal {
  const next = updateDue(goal, (objective) => (met(objective) ? { ...objective, done: true } : objective));
  return next === goal ? goal : settled(next, met);
}

/** R1: brings every mission up to date with a happening, and with the way things stand. `acting` is ending its turn. */
export function advanceMissions(step: Step, happening: Happening | null, acting: string | null): void {
  const { world } = step;
  for (const ship of world.ships) {
    const before = ship.mission?.goal;
    if (!before || !competes(ship)) continue;
    const counted = updateDue(before, (due) => afterHappening(world, ship, due, happening));
    const goal = settled(counted, (due) => standsMet(step, ship, due, ship.id === acting));
    if (goal !== before) setGoal(step, ship, goal);
  }
}

/** R1: tells a crew that has ended its turn at the right place why nothing came of it. */
export function warnOfHiding(step: Step, ship: Ship): void {
  if (!isHidden(ship) || !dueOf(ship.mission?.goal).some((due) => isThereInVain(step.world, ship, due))) return;
  report(step, ship, { type: 'hiddenFromGoal', cloaked: ship.cloaked });
}

/** R1: if one order completes two missions, the crew on turn comes first. */
export function noteFinishers(step: Step, onTurn: string): void {
  const { world } = step;
  if (world.practice) return;
  for (const ship of world.ships.toSorted((a, b) => Number(b.id === onTurn) - Number(a.id === onTurn))) {
    const goal = ship.mission?.goal;
    if (!goal || !competes(ship) || ship.withdrawn || !isDone(goal) || world.finishers.includes(ship.id)) continue;
    world.finishers = [...world.finishers, ship.id];
    announce(step, { type: 'finished', crew: publicName(ship), place: world.finishers.length });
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
        targetsOf(objective).includes(gone.id) &&
        !objective.done &&
        !(objective.type === 'destroy' && ship.kills.includes(gone.id)),
    );
    if (!blocked) continue;
    addRequest(step, { kind: 'impossible', ship: ship.id, target });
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
