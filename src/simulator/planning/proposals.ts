import type { ScenarioCard } from '../../protocol/api.ts';
import { BRISK_FROM_CREWS, type EveningProposal, type Gathering } from '../../protocol/planning.ts';
import { COMMAND_ROLES, ROLES } from '../../rules/model/crew.ts';
import type { Pace } from '../../rules/model/world.ts';
import { type EveningPlan, minutesBefore, PLAYERS } from '../../views/occasion.ts';
import { secondsARound } from '../minutes.ts';
import { inFives, timetableOf } from './timetable.ts';

const MOST_PROPOSALS = 3;
/** A Master and two crews of two. */
const LEAST_FOR_A_MASTER = 5;
/** Up to here everybody in a room has plenty to do. */
const BUSY_CREW = 5;
/** From this cost up, an evening is proposed only for want of any other. */
const POOR = 20;

export type Candidate = Pick<ScenarioCard, 'name' | 'crewRange' | 'minutesByCrews' | 'pace' | 'suits' | 'guided'>;
/** Of the `crews`, people fly so many `rooms`. */
type Field = Readonly<{ rooms: number; crews: number; pace: Pace }>;
type Weighed = Readonly<{ proposal: EveningProposal; cost: number }>;

/** As even as they can be, the larger first. */
function sizesOf(players: number, rooms: number): number[] {
  return Array.from({ length: rooms }, (_, room) => Math.ceil((players - room) / rooms));
}

/** Null if the scenario does not say. The computer's crews take no time. */
function gameMinutesOf(card: Pick<Candidate, 'minutesByCrews'>, { rooms, crews, pace }: Field): number | null {
  const allPeople = card.minutesByCrews[crews]?.[pace];
  if (!allPeople) return null;
  return inFives((allPeople * secondsARound({ crews: rooms }, { pace })) / secondsARound({ crews }, { pace }));
}

/** A Master's plan, for the same people and time, with another scenario. It keeps its times if that gives none. */
export function replanned(plan: EveningPlan, card: Pick<Candidate, 'minutesByCrews'>, field: Field): EveningPlan {
  const rooms = Math.max(1, Math.min(field.rooms, field.crews));
  const people = plan.sizes.reduce((sum, size) => sum + size, 0);
  const gameMinutes = gameMinutesOf(card, { ...field, rooms });
  const players = plan.timetable.some(({ part }) => part === 'briefing') ? 'newcomers' : 'experienced';
  return {
    ...plan,
    sizes: rooms < plan.sizes.length ? sizesOf(people, rooms) : plan.sizes,
    timetable:
      gameMinutes === null
        ? plan.timetable
        : timetableOf({ rooms, gameMinutes, players, hasMaster: true }, plan.minutes),
  };
}

function proposalOf(card: Candidate, asked: Gathering, rooms: number, pace: Pace): EveningProposal | null {
  const hasMaster = asked.people >= LEAST_FOR_A_MASTER;
  // A crew that is alone needs a rival.
  const crews = Math.max(rooms, card.crewRange.min, Math.min(2, card.crewRange.max));
  const gameMinutes = gameMinutesOf(card, { rooms, crews, pace });
  if (gameMinutes === null) return null;
  const timetable = timetableOf({ rooms, gameMinutes, players: asked.players, hasMaster }, asked.minutes);
  return {
    scenario: card.name,
    hasMaster,
    crews,
    computerCrews: crews - rooms,
    pace,
    plan: { sizes: sizesOf(asked.people - Number(hasMaster), rooms), minutes: asked.minutes, timetable },
    spareMinutes: asked.minutes - minutesBefore(timetable),
    cutMinutes: gameMinutes - minutesBefore(timetable.filter(({ part }) => part === 'game')),
    isHarder: PLAYERS.indexOf(card.suits) > PLAYERS.indexOf(asked.players),
  };
}

/** Too few leave a chief officer's job to share, and too many leave some with a small job, or none. */
function sizeCost(size: number): number {
  return (
    4 * Math.max(0, COMMAND_ROLES.length - size) +
    2 * Math.max(0, size - BUSY_CREW) +
    5 * Math.max(0, size - ROLES.length)
  );
}

/** Children keep their whole minute, which the brisk pace would shorten. */
function bestPace(card: Candidate, { players }: Gathering, rooms: number): Pace {
  return rooms >= BRISK_FROM_CREWS && players !== 'children' ? 'brisk' : card.pace;
}

/** What is amiss with a proposal. The weights only say which of two faults is the worse. */
function costOf(proposal: EveningProposal, card: Candidate, asked: Gathering): number {
  const { plan, computerCrews, spareMinutes, cutMinutes, pace } = proposal;
  const rooms = plan.sizes.length;
  const gentler = PLAYERS.indexOf(asked.players) - PLAYERS.indexOf(card.suits);
  return (
    plan.sizes.reduce((sum, size) => sum + sizeCost(size), 0) / rooms +
    (rooms === 1 && asked.rooms > 1 ? 4 : 0) +
    3 * computerCrews +
    (spareMinutes < 0 ? POOR - spareMinutes : spareMinutes / asked.minutes) +
    (cutMinutes > 0 ? 4 + cutMinutes / 5 : 0) +
    (gentler < 0 ? -gentler * (asked.players === 'children' ? POOR : 6) : gentler) +
    (pace === bestPace(card, asked, rooms) ? 0 : 2)
  );
}

function cheapestFirst(weighed: readonly Weighed[]): Weighed[] {
  return weighed.toSorted((a, b) => a.cost - b.cost);
}

/** Every way of playing one scenario. Of two that are as good, the one with more crews comes first. */
function* waysOf(card: Candidate, asked: Gathering): Generator<void, Weighed[], void> {
  const most = asked.people < LEAST_FOR_A_MASTER ? 1 : Math.min(asked.rooms, asked.people - 1, card.crewRange.max);
  const ways: Weighed[] = [];
  for (let rooms = most; rooms > 0; rooms--) {
    for (const pace of new Set([card.pace, 'brisk' as const])) {
      const proposal = proposalOf(card, asked, rooms, pace);
      if (proposal) ways.push({ proposal, cost: costOf(proposal, card, asked) });
      yield;
    }
  }
  return ways;
}

/**
 * The best few evenings, each in the way that suits it. If none fits, the nearest, which says how it falls short. It
 * yields after each run of the model of time, which takes some milliseconds.
 */
export function* proposalsFor(asked: Gathering, cards: readonly Candidate[]): Generator<void, EveningProposal[], void> {
  const best: Weighed[] = [];
  for (const card of cards) if (!card.guided) best.push(...cheapestFirst(yield* waysOf(card, asked)).slice(0, 1));
  return cheapestFirst(best)
    .filter(({ cost }, place) => place === 0 || cost < POOR)
    .slice(0, MOST_PROPOSALS)
    .map(({ proposal }) => proposal);
}
