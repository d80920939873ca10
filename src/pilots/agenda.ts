import { holds } from '../rules/ship/cargo.ts';
import { partsNeeded, UNITS } from '../rules/missions/goals.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import { memoize } from '../rules/model/memoize.ts';
import type { AimView, ContactView, GoalView, ObjectiveView } from '../views/types.ts';
import { holderOf, lastHeardOf, mayHandOver } from './cargo.ts';
import { contactNumbered, isMissing, least, type Mind, whim } from './mind.ts';
import { bearerOf, placeOf } from './rivals/leaders.ts';

/** Effort is counted in cells of flight. */
const EFFORT = { turn: 4, search: 25, hinted: 3, fight: 15, chase: 15, hopeless: 1000 } as const;
/** How far ahead a crew budgets its energy, in cells. */
const HORIZON = 30;
/** The share of its true effort that the way which a crew likes best seems to take. */
const LEAST_LEANING = 0.75;

/** `at` is null while the crew has no idea where, or where it does not matter. */
type Stop = Readonly<{ objective: ObjectiveView; at: Cell | null }>;
/** `cells` is the effort before the crew's leanings. */
type Itinerary = Readonly<{ stops: readonly Stop[]; effort: number; cells: number; end: Cell }>;

/** The cell or the thing that an objective sends the ship to next, if it names one. */
function aimOf(mind: Mind, objective: ObjectiveView): Readonly<{ at: Cell }> | AimView | null {
  if (objective.type === 'carry' && !holds(mind.view.ship, objective.item)) {
    const bearer = bearerOf(mind, objective.item);
    const at = bearer
      ? placeOf(mind, bearer)
      : (holderOf(mind, objective.item)?.at ?? lastHeardOf(mind, objective.item));
    return at ? { at } : { kind: 'unknown', target: null };
  }
  if ('at' in objective || 'target' in objective) return objective;
  return 'to' in objective ? objective.to : null;
}

export function contactFor(mind: Mind, aim: AimView | null): ContactView | undefined {
  return contactNumbered(mind, aim?.target?.id);
}

/** The turns that an objective has the ship stay at its place, from now or from its arrival. */
export function turnsToSit(objective: ObjectiveView): number {
  if (objective.type === 'hold') return objective.need - objective.count;
  return objective.type === 'carry' ? (objective.turns ?? 1) - objective.count : 0;
}

/** For an item that has still to be fetched from `from`, the way on to where it is wanted. */
function deliveryEffort(mind: Mind, objective: ObjectiveView, from: Cell): number {
  if (objective.type !== 'carry' || holds(mind.view.ship, objective.item)) return 0;
  const to = 'at' in objective.to ? objective.to : contactFor(mind, objective.to);
  const holder = holderOf(mind, objective.item);
  const withheld = holder?.kind === 'ship' && !mayHandOver(mind, holder, objective.item);
  const fights = withheld || bearerOf(mind, objective.item);
  return (to ? distance(from, to.at) : EFFORT.search) + (fights ? EFFORT.fight : 0);
}

function extraEffort(mind: Mind, objective: ObjectiveView): number {
  if (objective.type === 'judge') return EFFORT.hopeless;
  if (objective.type === 'destroy' || (objective.type === 'board' && objective.kind === 'ship')) {
    const { chart } = mind;
    const name = objective.target?.name;
    const sunk = Boolean(name) && chart.some((contact) => contact.kind === 'wreck' && contact.name === name);
    const gone = sunk && contactFor(mind, objective)?.round !== mind.view.round;
    if (gone) return EFFORT.hopeless / 2;
    return EFFORT.fight + (mind.memory.roving.has(objective.target?.id ?? '') ? EFFORT.chase : 0);
  }
  if (objective.type === 'carry') return EFFORT.turn * (turnsToSit(objective) - 1);
  if (!('need' in objective)) return 0;
  const left = objective.need - objective.count;
  return EFFORT.turn * (UNITS[objective.type] === 'energy' ? left / 60 : left);
}

/** No whim should send a crew to fight for one item when another that will do is on its way, or in the hold. */
function isAsGoodAsAboard(mind: Mind, objective: ObjectiveView): boolean {
  if (objective.type !== 'carry') return false;
  const holder = holderOf(mind, objective.item);
  return holds(mind.view.ship, objective.item) || Boolean(holder && mayHandOver(mind, holder, objective.item));
}

function visit(mind: Mind, objective: ObjectiveView, from: Cell): Itinerary {
  const aim = aimOf(mind, objective);
  const contact = aim && 'target' in aim ? contactFor(mind, aim) : undefined;
  const known = aim && 'at' in aim ? aim.at : contact && !isMissing(mind, contact) ? contact.at : null;
  const at = known ?? (aim && (contact?.at ?? objective.near));
  const finding = known || !aim ? 0 : objective.near && !contact ? EFFORT.hinted : EFFORT.search;
  const effort =
    (at ? distance(from, at) : 0) +
    finding +
    extraEffort(mind, objective) +
    deliveryEffort(mind, objective, at ?? from);
  // Crews differ in what they think the easier way.
  const leaning = isAsGoodAsAboard(mind, objective)
    ? LEAST_LEANING
    : LEAST_LEANING + 0.5 * whim(mind, 1_000_000 + objective.number);
  return { stops: [{ objective, at }], effort: effort * leaning, cells: effort, end: at ?? from };
}

/** What happens by itself, or cannot be worked for, is left until last. */
function waits({ stops: [first] }: Itinerary): boolean {
  return first?.objective.type === 'survive' || first?.objective.type === 'gather';
}

function itinerary(mind: Mind, goal: GoalView, from: Cell): Itinerary {
  if (!('goals' in goal)) return visit(mind, goal, from);
  let open = goal.goals.filter(({ done }) => !done);
  let whole: Itinerary = { stops: [], effort: 0, cells: 0, end: from };
  for (let left = partsNeeded(goal) - (goal.goals.length - open.length); left > 0; left--) {
    const { end } = whole;
    const choices = (goal.type === 'sequence' ? open.slice(0, 1) : open).map((part) => ({
      part,
      way: itinerary(mind, part, end),
    }));
    const next = least(choices, ({ way }) => way.effort + (goal.type !== 'any' && waits(way) ? EFFORT.search * 4 : 0));
    if (!next) break;
    open = open.filter((part) => part !== next.part);
    const { stops, effort, cells, end: after } = next.way;
    whole = {
      stops: [...whole.stops, ...stops],
      effort: whole.effort + effort,
      cells: whole.cells + cells,
      end: after,
    };
  }
  return whole;
}

/** How far the ship must fly after the first of these stops, before a planet. */
export function onwardFrom([first, ...later]: readonly Stop[]): number {
  let onward = 0;
  let last = first;
  for (const stop of later) {
    if (last?.objective.type === 'orbit' && last !== first) break;
    onward += stop.at && last?.at ? distance(last.at, stop.at) : EFFORT.search / 2;
    last = stop;
  }
  return Math.min(HORIZON, onward);
}

export type Agenda = Readonly<{
  /** The one to work on, which is the first of the stops. */
  objective: ObjectiveView;
  stops: readonly Stop[];
  /** The effort of them all. */
  cells: number;
  onward: number;
  fightAhead: boolean;
}>;

const planned = memoize((mind: Mind): Readonly<{ agenda?: Agenda }> => {
  const { mission, ship } = mind.view;
  if (!mission?.goal || mission.goal.done) return {};
  const { stops, cells } = itinerary(mind, mission.goal, ship.at);
  const [first, ...later] = stops;
  const fightAhead = later.some(({ objective }) => objective.type === 'destroy');
  return first ? { agenda: { objective: first.objective, stops, cells, onward: onwardFrom(stops), fightAhead } } : {};
});

/** R1: the easiest way through the mission, as far as the crew can tell. */
export function agendaOf(mind: Mind): Agenda | undefined {
  return planned(mind).agenda;
}
