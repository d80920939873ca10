// How the race stands for this crew, by its own lights. Every choice to leave the mission's path is weighed here.
import type { Cell } from '../rules/model/space.ts';
import { memoize } from '../rules/model/memoize.ts';
import { agendaOf } from './agenda.ts';
import { plotOf } from './course/plot.ts';
import { topSpeed } from './helm.ts';
import type { Mind } from './mind.ts';
import { sourcesOfEnergy, yieldOf } from './supply.ts';

/** What a stop at a planet costs in turns before it yields anything, and the share of a yield that upkeep leaves. */
const STOP = { detour: 2, kept: 0.9 } as const;
const GIFTS = [200, 150, 100, 50, 25] as const;

/** The energy that the mission has yet to give away: to that ship or, with none named, in all. */
export function energyToGive(mind: Mind, ship?: string): number {
  const gifts = (agendaOf(mind)?.stops ?? []).map(({ objective }) =>
    objective.type === 'give' && (ship === undefined || objective.to?.target?.id === ship)
      ? objective.need - objective.count
      : 0,
  );
  return gifts.reduce((sum, gift) => sum + gift, 0);
}

/** The turns that the mission will take if nobody interferes, this one included. It is a guess for what is not charted. */
export function turnsToFinish(mind: Mind): number {
  const agenda = agendaOf(mind);
  if (!agenda) return Infinity;
  const plot = plotOf(mind);
  if (plot?.whole) return plot.turns;
  const { ship } = mind.view;
  const { cells } = agenda;
  const top = Math.max(1, topSpeed(mind));
  const energy = ship.energy - energyToGive(mind);
  // With the radar on, a cell costs about the speed plus 1.
  const pace = Math.min(top, energy / Math.max(1, cells) - 1);
  const thrifty = pace >= 1 ? cells / pace : cells * (2 - pace);
  const lacking = Math.max(0, cells * (top + 1) - energy);
  const planets = sourcesOfEnergy(mind).filter(({ kind }) => kind === 'planet');
  const income = STOP.kept * Math.max(0, ...planets.map((planet) => yieldOf(mind, planet)));
  return ship.podTurns + Math.min(thrifty, income > 0 ? cells / top + STOP.detour + lacking / income : Infinity);
}

/** The same crew with more or less in its tank, and perhaps in another cell, with nothing on its radar there. */
export function supposing(mind: Mind, energy: number, at?: Cell): Mind {
  const { view } = mind;
  const tank = Math.max(0, Math.min(view.ship.limits.energy, view.ship.energy + energy));
  const moved = at && ({ at, berth: 'space', mooredTo: null } as const);
  return { ...mind, view: { ...view, ship: { ...view.ship, energy: tank, ...moved } } };
}

/** Whether it could do without so much energy, and finish no more than `delay` turns later. */
export function canSpare(mind: Mind, energy: number, delay = 0.5): boolean {
  if (mind.view.ship.energy - energy < mind.doctrine.margin) return false;
  return turnsToFinish(supposing(mind, -energy)) <= turnsToFinish(mind) + delay;
}

const spared = memoize((mind: Mind) => ({ energy: GIFTS.find((energy) => canSpare(mind, energy)) ?? 0 }));

/** About the most that it can spare. */
export function spareEnergy(mind: Mind): number {
  return spared(mind).energy;
}
