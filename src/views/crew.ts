import type { Who } from '../rules/model/contacts.ts';
import { distressSent } from '../rules/signals/distress.ts';
import type { Draft } from '../rules/orders/draft.ts';
import { chartedAs, whoOf } from '../rules/signals/knowledge.ts';
import { hasMaster } from '../rules/signals/sensors.ts';
import { chartOf, ownShipOf } from '../rules/orders/situation.ts';
import { inLanguage, type Language, type TextLanguage, textLanguageFor } from '../rules/model/text.ts';
import { turnsUntil } from '../rules/turns/turns.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { crewBargains } from './bargains.ts';
import { missionView } from './mission.ts';
import { memoize } from '../rules/model/memoize.ts';
import { reserveSeconds, secondsToDraw } from '../rules/turns/pace.ts';
import { publicView, sealView } from './shared.ts';
import type { ClockView, CrewView, SeatView, WhoView } from './types.ts';
import { voiceOf } from './voice.ts';

/** What the table, and not the world, knows of a crew's room. */
export type RoomState = Readonly<{ clock: ClockView; draft: Draft; seats: readonly SeatView[]; masterless: boolean }> &
  Partial<Pick<CrewView, 'hostSeat' | 'awaited' | 'earlyClock' | 'secondsUntilOurs' | 'crews'>>;

type Signals = Pick<CrewView, 'questions' | 'hails' | 'channels' | 'party' | 'visitors'>;

const NO_SIGNALS: Signals = { questions: [], hails: [], channels: [], party: null, visitors: [] };

function signalsOf(world: World, ship: Ship, language: Language): Signals {
  if (world.requests.length + world.channels.length + world.parties.length === 0) return NO_SIGNALS;
  const ends = world.channels.flatMap((channel) => channel.ends).filter((end) => end.ship === ship.id);
  // The world's own order of channels would show who hailed first.
  const byNumber = (a: Readonly<{ id: string }>, b: Readonly<{ id: string }>): number => Number(a.id) - Number(b.id);
  const party = world.parties.find((ours) => ours.ship === ship.id);
  const signals = {
    questions: world.requests.flatMap((request) =>
      request.kind === 'question' && request.ship === ship.id ? [{ about: request.about, text: request.text }] : [],
    ),
    hails: ends.flatMap(({ hailing, peer }) => (hailing && peer ? [peer] : [])).toSorted(byNumber),
    channels: ends.flatMap(({ id, peer }) => (id === null ? [] : [{ id, peer }])).toSorted(byNumber),
    party: party ? { mode: party.mode, target: party.host, stage: party.stage, officers: party.officers } : null,
    visitors: world.parties.flatMap(({ target, guest, stage, officers }) =>
      target === ship.id && guest && stage !== 'permission' ? [{ from: guest, stage, officers }] : [],
    ),
  };
  return inLanguage(signals, language);
}

function knownTo(ship: Ship, thingId: string): Who | null {
  const contact = chartedAs(ship, thingId);
  return contact ? whoOf(contact) : null;
}

function fleetOf(world: World, ship: Ship, language: Language): CrewView['fleet'] {
  const { orders } = ship;
  const friends = world.ships.flatMap((other) =>
    other.control === 'master' ? (knownTo(ship, other.id)?.id ?? []) : [],
  );
  const voice = voiceOf(world, ship);
  const known = (target: string): WhoView | null => inLanguage(knownTo(ship, target), language);
  if (orders.type === 'hunt') {
    return {
      friends,
      voice,
      orders: { type: 'hunt', ...(orders.target !== undefined && { target: known(orders.target) }) },
    };
  }
  return { friends, voice, orders: 'target' in orders ? { type: 'guard', target: known(orders.target) } : orders };
}

type Own = Pick<CrewView, 'ship' | 'sheet' | 'offRadar' | 'mission'>;

function ownView(ship: Ship, language: Language): Own {
  const { sheet, offRadar } = inLanguage(chartOf(ship.knowledge), language);
  const { colour, round } = ship.knowledge.sheet;
  return {
    ship: {
      name: inLanguage(ship.name, language),
      model: inLanguage(ship.model, language),
      number: ship.number,
      withdrawn: ship.withdrawn,
      ...ownShipOf(ship, false),
      race: inLanguage(ship.race, language),
      cargo: inLanguage(ship.cargo, language),
    },
    sheet: { colour, round, contacts: sheet.contacts },
    offRadar,
    mission: missionView(ship.mission, ({ target }) => knownTo(ship, target), language),
  };
}

/** What follows from the ship alone. Most orders leave most ships as they were. */
const OWN_VIEW: Readonly<Record<TextLanguage, (ship: Ship) => Own>> = {
  en: memoize((ship) => ownView(ship, 'en')),
  it: memoize((ship) => ownView(ship, 'it')),
};

/** Built up from nothing, out of what this ship has been told. */
export function crewView(world: World, ship: Ship, room: RoomState, language: Language): CrewView {
  const { turn, ending } = world;
  const own = OWN_VIEW[textLanguageFor(language)](ship);
  const signals = signalsOf(world, ship, language);
  const reserve = reserveSeconds(world, ship);

  return {
    turn: turn?.ship === ship.id && turn.called ? { id: turn.id, ...room.clock } : null,
    turnsUntilOurs: turnsUntil(world, ship),
    secondsUntilOurs: room.secondsUntilOurs ?? null,
    earlyClock: room.earlyClock ?? null,
    reserve: reserve === null ? null : { seconds: reserve, draw: secondsToDraw(world, ship) ?? 0 },
    seal: sealView(ship),
    ship: signals.party ? { ...own.ship, partyOut: true } : own.ship,
    sheet: own.sheet,
    offRadar: own.offRadar,
    gunfire: ship.knowledge.gunfire,
    notes: ship.notes,
    mission: own.mission,
    ending: ending && {
      reason: ending.reason,
      lead: ending.lead,
      place: ending.standings.find((standing) => standing.ship === ship.id && !standing.retired)?.place ?? null,
    },
    questionsLeft: ship.questionsLeft,
    freeQuestions: hasMaster(world.table),
    distressSent: distressSent(world, ship),
    ...signals,
    ...crewBargains(world, ship, language),
    autopilot: ship.control === 'computer',
    paper: ship.paper,
    masterless: room.masterless,
    hostSeat: room.hostSeat ?? null,
    awaited: room.awaited ?? null,
    fleet: ship.control === 'master' ? fleetOf(world, ship, language) : null,
    draft: room.draft,
    seats: room.seats,
    crews: room.crews ?? [],
    // Spreads go last: V8 takes some twenty times as long over an object that opens with one and then adds fields.
    ...publicView(world, language),
  };
}
