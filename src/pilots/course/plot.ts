import { NO_POWER, totalPower } from '../../rules/model/power.ts';
import { distance, sameCell, STILL } from '../../rules/model/space.ts';
import { memoize } from '../../rules/model/memoize.ts';
import type { ContactView } from '../../views/types.ts';
import { type Agenda, agendaOf, onwardFrom } from '../agenda.ts';
import { keptPower, passageSpeed, powerAt } from '../helm.ts';
import { isMissing, type Mind, underAttack, whim } from '../mind.ts';
import { weLead } from '../rivals/leaders.ts';
import { isContested, prowlers } from '../rivals/threats.ts';
import { sourcesOfEnergy, wayToFuel } from '../supply.ts';
import { type Call, callsFor, callsIn, inOrder, supplyCall, type Tour, tourOf } from './calls.ts';
import { bestPassage, type Passage, type Sequel, type Vessel } from './passage.ts';

/** `whole` if it ends the mission, and `lean` if it has no energy to spare for the radar. */
export type Plot = Passage & Readonly<{ whole: boolean; lean: boolean }>;

/** With more calls than this, they are made in the agenda's order. */
const MOST_IN_ANY_ORDER = 7;
const MOST_CALLS = 12;
const MOST_SOURCES = 4;
/** The energy that a fight to come is likely to take, and how much of it is worth a turn. */
const FIGHT = { energy: 160, aTurn: 70 } as const;
/** In turns, for a call that lies within so many cells of a rival, and at most for any call. */
const DREAD = { cells: 3, watched: 1.2, whim: 0.4 } as const;

/** A leader keeps away from where it has just seen a rival, and of two ways that are as good it is not always the same. */
function dreadOf(mind: Mind, { at, objective }: Call): number {
  if (!mind.doctrine.cunning || mind.style || !weLead(mind)) return 0;
  const watched = prowlers(mind).some((rival) => distance(rival.at, at) <= DREAD.cells);
  // Once under way it will not lose a turn by swerving, or a rival could turn it back and forth.
  const moored = mind.view.ship.berth !== 'space' || sameCell(mind.view.ship.velocity, STILL);
  return (
    (watched ? DREAD.watched / (moored ? 1 : 2) : 0) + DREAD.whim * whim(mind, 4_000_000 + (objective?.number ?? -1))
  );
}

function vesselOf(mind: Mind, lean: boolean, whole: boolean): Vessel {
  const { ship, sheet } = mind.view;
  const speed = passageSpeed(mind);
  // A ship that only its hull holds back will fly faster once it is repaired.
  const top = whole && !isContested(mind) && speed === ship.hull - keptPower(mind) ? ship.limits.speed : speed;
  const power = lean ? NO_POWER : { ...powerAt(mind, Math.max(0, speed - 1)), speed: 0 };
  return {
    ...ship,
    sees: sheet.contacts.map(({ id }) => id),
    top,
    kept: keptPower(mind),
    upkeep: totalPower(power),
    radar: power.radar,
    margin: lean ? 0 : Math.min(mind.doctrine.margin, ship.energy / 4),
    // Where there may be a fight, repairs are bought for the hull's own sake, and not planned.
    usefulHull: whole && !isContested(mind) ? Math.min(ship.limits.hull, ship.limits.speed + ship.limits.radar) : 0,
    dread: (call) => dreadOf(mind, call),
  };
}

function stopsNear(mind: Mind, tour: Tour, suppliers: readonly ContactView[]): Call[] {
  const places = [mind.view.ship, ...callsIn(tour)];
  return suppliers
    .map((source) => ({ source, cells: Math.min(...places.map(({ at }) => distance(at, source.at))) }))
    .toSorted((a, b) => a.cells - b.cells)
    .slice(0, MOST_SOURCES)
    .map(({ source }) => supplyCall(mind, source));
}

const shortOfAFight = (energy: number): number => Math.max(0, FIGHT.energy - energy) / FIGHT.aTurn;

/** With nobody to fight at the end, the last of the energy may as well buy a turn. */
function plotWhole(mind: Mind, tour: Tour): Plot | undefined {
  const contested = isContested(mind);
  const yards = mind.chart.filter((contact) => contact.kind === 'station' && !isMissing(mind, contact));
  const sources = [...stopsNear(mind, tour, sourcesOfEnergy(mind)), ...stopsNear(mind, tour, yards)];
  const plotted = (lean: boolean): Plot | undefined => {
    const sequel: Sequel = (_, energy) => (contested ? shortOfAFight(energy) : 0);
    const passage = bestPassage(vesselOf(mind, lean, true), tour, sources, sequel, false);
    return passage && { ...passage, whole: true, lean };
  };
  const watchful = plotted(false);
  if (watchful && (contested || underAttack(mind) || mind.view.tuning.debris.chance > 0)) return watchful;
  const blind = plotted(true);
  return blind && blind.turns < (watchful?.turns ?? Infinity) ? blind : watchful;
}

/** The calls up to the first objective that is not on the chart, with enough left in the tank for what follows. */
function plotPart(mind: Mind, agenda: Agenda, calls: readonly Call[]): Plot | undefined {
  const last = calls.at(-1);
  if (!last) return undefined;
  const done = agenda.stops.findIndex(({ objective }) => objective === last.objective);
  const rest = agenda.stops.slice(done + 1);
  const next = rest[0]?.at ?? last.at;
  const beyond = Math.max(onwardFrom(rest), wayToFuel(mind, next));
  const vessel = vesselOf(mind, false, false);
  const fights = agenda.fightAhead || isContested(mind);
  const sequel: Sequel = (at, energy) => {
    const cells = Math.max(1, distance(at, next) + beyond);
    const pace = Math.min(vessel.top, (energy - mind.doctrine.margin) / cells - 1);
    // Below speed 1 it would run dry, which is worse the sooner it happens.
    const turns = pace >= 1 ? cells / pace : cells * (2 - pace);
    return turns + (fights ? shortOfAFight(energy - cells * (Math.max(1, pace) + 1)) / 2 : 0);
  };
  const tour = inOrder(calls);
  const passage = bestPassage(vessel, tour, stopsNear(mind, tour, sourcesOfEnergy(mind)), sequel, true);
  return passage && { ...passage, whole: false, lean: false };
}

function plot(mind: Mind): Plot | undefined {
  const { mission, ship } = mind.view;
  const agenda = mind.doctrine.plots && ship.kind === 'ship' ? agendaOf(mind) : undefined;
  if (!agenda || !mission?.goal) return undefined;
  const wanted = agenda.stops.flatMap(({ objective }) => callsFor(mind, objective));
  const gap = wanted.indexOf(undefined);
  const calls = wanted.filter((call) => call !== undefined).slice(0, Math.min(MOST_CALLS, gap < 0 ? Infinity : gap));
  if (calls.length < wanted.length) return plotPart(mind, agenda, calls);
  const tour = tourOf(mind, mission.goal);
  const free = callsIn(tour).length <= MOST_IN_ANY_ORDER ? plotWhole(mind, tour) : undefined;
  return free ?? plotWhole(mind, inOrder(calls));
}

const plotted = memoize((mind: Mind) => ({ plot: plot(mind) }));

/** The quickest way through as much of the mission as is on the chart, for a crew that works it out. */
export function plotOf(mind: Mind): Plot | undefined {
  return plotted(mind).plot;
}
