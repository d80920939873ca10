// What each officer is to do next in the practice round. It is worked out afresh from the ship's state, so no mistake,
// reload or change of seats leaves anybody without a next step.
import { actionOptions, fireOption, planOf, setCourse, setMove } from '../../../instruments/plans.ts';
import { type Author, COMMAND_ROLES, type Post, type Role } from '../../../rules/model/crew.ts';
import { type Cell, cellsWithin, distance, sameCell } from '../../../rules/model/space.ts';
import { type Draft, draftOrder, type PartEdit } from '../../../rules/orders/draft.ts';
import { type Order, WEAPONS } from '../../../rules/orders/order.ts';
import { isProposedBy, refuseSay } from '../../../rules/orders/proposals.ts';
import { dueObjectives } from '../../../views/objectives.ts';
import type { ContactView, CrewView, LogLine, SeatView } from '../../../views/types.ts';
import { freshDraft } from '../lesson/advice.ts';
import { isSealed, maySeal } from '../../bridge/order/seal-state.ts';
import { instrumentsOf, jobOf, type Pickable } from '../../bridge/outfit/instruments.ts';

/** Those that leave no trace in the game, so that the device remembers having had them. */
export const READINGS = ['mission', 'bill', 'tracks', 'report', 'propose'] as const;
type Reading = (typeof READINGS)[number];

/** `role` is whose job it teaches, or null for the seat as a whole. */
export type Drill = Readonly<
  { role: Role | null } & (
    | { type: 'course'; to: Cell }
    | { type: 'orbit' | 'scan' | 'beam'; contact: ContactView }
    | { type: 'shields' | 'radar'; value: number }
    | { type: 'collect'; seats: readonly Post[] }
    | { type: Reading | 'answer' | 'fire' | 'pick' | 'ready' | 'give' | 'seal' | 'illegal' }
    | { type: 'standBy' | 'wait' | 'pod' | 'stranded' | 'passed' }
  )
>;

export type Pupil = Readonly<{
  view: CrewView;
  draft: Draft;
  log: readonly LogLine[];
  seat: SeatView;
  held: readonly Author[];
  picks: readonly Pickable[];
  had: readonly string[];
}>;

const LONGEST_HOP = 3;
const LEAST_RADAR = 2;

function makeFor({ map, ship }: CrewView, { move }: Order, goal: Cell): Drill[] {
  const off = ({ x, y }: Cell): number => Math.hypot(x - goal.x, y - goal.y);
  const [to = goal] = cellsWithin(map, ship.at, LONGEST_HOP).toSorted((a, b) => off(a) - off(b));
  const drafted = move ? move.type === 'course' && move.to : ship.at;
  const onTheWay = drafted && (sameCell(drafted, to) || sameCell(drafted, goal));
  return onTheWay ? [] : [{ role: 'navigator', type: 'course', to }];
}

/** What the order still lacks for this turn's part of the mission, and the question that is still to ask. */
function missionDrills(view: CrewView, order: Order): Drill[] {
  const { move, power } = order;
  return dueObjectives(view.mission?.goal).flatMap((due): Drill[] => {
    if (due.type === 'power') {
      const value = due.power.shields ?? 0;
      return power.shields < value ? [{ role: 'engineer', type: 'shields', value }] : [];
    }
    if (due.type === 'reach') return makeFor(view, order, due.at);
    if (due.type !== 'orbit' && due.type !== 'scan') return [];
    const isTarget = ({ id }: ContactView): boolean => id === due.target?.id;
    const contact = view.sheet.contacts.find(isTarget);
    if (due.type === 'scan')
      return contact && view.questionsLeft > 0 ? [{ role: 'science', type: 'scan', contact }] : [];
    if (!contact) return approach(view, order, view.offRadar.find(isTarget));
    return move?.type === 'orbit' && move.contact === contact.id ? [] : [{ role: 'navigator', type: 'orbit', contact }];
  });
}

/** For a ship that has strayed, or switched its radar off. */
function approach(view: CrewView, order: Order, goal: ContactView | undefined): Drill[] {
  if (order.power.radar < LEAST_RADAR) return [{ role: 'engineer', type: 'radar', value: LEAST_RADAR }];
  return goal && distance(view.ship.at, goal.at) > LEAST_RADAR ? makeFor(view, order, goal.at) : [];
}

function editsOf(view: CrewView, drill: Drill): PartEdit[] {
  if ('to' in drill) return [setCourse(view, drill.to)];
  if ('value' in drill) return [{ type: 'set', part: drill.type, value: drill.value }];
  return drill.type === 'orbit' ? [setMove({ type: 'orbit', contact: drill.contact.id })] : [];
}

/** Whether the drills would make a legal order of the draft, and one that counts for the mission. */
function leadsSomewhere(view: CrewView, draft: Draft): boolean {
  const edits = missionDrills(view, draftOrder(draft, view.ship)).flatMap((drill) => editsOf(view, drill));
  const { order, quote } = planOf(view, draft, edits);
  return !quote.refusal && !order.cloak && order.drive !== 'impulse';
}

/** A turn has one action. The guns have it on the way, and the landing party at the planet. */
function actionDrills({ view, draft, log }: Pupil, order: Order): Drill[] {
  const { move, action } = order;
  const since = log.slice(log.findLastIndex(({ type }) => type === 'started'));
  if (action || !move) return [];
  if (move.type === 'orbit') {
    const contact = view.sheet.contacts.find(({ id }) => id === move.contact);
    const legal =
      contact && actionOptions(view, draft, contact).some(({ deed, quote }) => deed === 'beam' && !quote.refusal);
    return legal && !since.some(({ type }) => type === 'partyReady')
      ? [{ role: 'explorer', type: 'beam', contact }]
      : [];
  }
  const target = view.sheet.contacts.find(({ kind }) => kind === 'ship');
  const legal = target && WEAPONS.some((weapon) => !fireOption(view, draft, target, weapon).quote.refusal);
  return legal && !since.some(({ type }) => type === 'fired') ? [{ role: 'tactical', type: 'fire' }] : [];
}

/** Its own, and those of an empty seat that the mission cannot do without, which fall to whoever has its instruments. */
function jobsOf({ view, seat, held }: Pupil): readonly (Author | null)[] {
  const inherited = instrumentsOf({ ...view, ownInstruments: true }, seat, held);
  const needed = [
    ['chart', 'navigator'],
    ['power', 'engineer'],
    ['science', 'science'],
  ] as const;
  return [null, ...held, ...needed.flatMap(([instrument, role]) => (inherited.includes(instrument) ? [role] : []))];
}

function inventedDrills({ view, seat, held, picks }: Pupil, order: Order): Drill[] {
  if (jobOf(seat) === null) return [];
  if (picks.length === 0) return [{ role: null, type: 'pick' }];
  const { shields, speed, turrets, radar } = order.power;
  const spare = radar < view.ship.limits.radar && shields + speed + turrets + radar < view.ship.hull;
  const proposes = picks.includes('power') && spare && !COMMAND_ROLES.some((role) => held.includes(role));
  return [{ role: null, type: 'report' }, ...(proposes ? [{ role: null, type: 'propose' } as const] : [])];
}

function commandersStep({ view, draft, seat }: Pupil, order: Order, whole: boolean): Drill {
  const role = 'commander';
  if (!view.turn && isSealed(view, order)) return { role, type: 'wait' };
  const isReady = ({ roles }: Post): boolean => roles.every((one) => draft.ready.includes(one));
  const seats = view.seats.filter(
    (other) => other.id !== seat.id && other.online && !other.roles.includes(role) && !isReady(other),
  );
  // A seal that was stopped has had the officers' word already.
  if (seats.length > 0 && !isSealed(view, order)) return { role, type: 'collect', seats };
  if (!whole) return { role, type: 'standBy' };
  if (view.turn) return { role, type: 'give' };
  return { role, type: maySeal(view) ? 'seal' : 'wait' };
}

export function hasProposed({ draft, seat }: Pick<Pupil, 'draft' | 'seat'>): boolean {
  return draft.proposals?.some((proposal) => isProposedBy(proposal, seat)) ?? false;
}

export function drillFor(pupil: Pupil): Drill {
  const { view, draft, held, had } = pupil;
  const order = draftOrder(draft, view.ship);
  const commands = held.includes('commander');
  if (view.ship.kind === 'pod') return { role: null, type: 'pod' };
  if (draft.proposals?.some((proposal) => !proposal.declinedBy && !refuseSay(draft, proposal, held)))
    return { role: null, type: 'answer' };

  const passed = view.mission?.goal?.done ?? true;
  if (!passed && !leadsSomewhere(view, draft)) {
    if (!leadsSomewhere(view, freshDraft(view))) return { role: null, type: 'stranded' };
    return commands ? { role: 'commander', type: 'illegal' } : { role: null, type: 'standBy' };
  }
  const lacking = missionDrills(view, order);
  const drills: Drill[] = [
    { role: 'commander', type: 'mission' },
    ...inventedDrills(pupil, order),
    ...lacking,
    ...(order.move ? [{ role: 'engineer', type: 'bill' } as const] : []),
    ...(lacking.some(({ role }) => role === 'navigator') ? [] : actionDrills(pupil, order)),
    { role: 'strategic', type: 'tracks' },
  ];
  const jobs = jobsOf(pupil);
  const own = drills.find(({ role, type }) => jobs.includes(role) && !had.includes(type));
  if (own) return own;
  if (passed) return { role: null, type: 'passed' };

  const whole = lacking.every(({ type }) => type === 'scan');
  if (commands) return commandersStep(pupil, order, whole);
  if (!whole) return { role: null, type: 'standBy' };
  if (!held.every((role) => draft.ready.includes(role))) return { role: null, type: 'ready' };
  return { role: null, type: view.turn ? 'standBy' : 'wait' };
}
