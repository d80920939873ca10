import { shipById } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { crewView } from '../views/crew.ts';
import { patchBetween } from '../protocol/patch.ts';
import type { Roster } from '../store/format.ts';
import { memoize } from '../rules/model/memoize.ts';
import { type CrewCard, crewCards } from '../views/crew-cards.ts';
import { masterView } from '../views/master.ts';
import { namerOf } from '../views/queue.ts';
import { screenView } from '../views/screen.ts';
import { crewTag } from '../views/shared.ts';
import type { CrewView, LogEvent, LogLine, SeatView, UndoPreview, View } from '../views/types.ts';
import { withSentence } from '../words/events.ts';
import { translator } from '../words/translator.ts';
import { secondsUntil } from './waits.ts';
import { clockView, earlyClockView, publicClockView, waitMs } from './clock.ts';
import { undoTarget } from './commands.ts';
import { draftOf } from './drafts.ts';
import { roomsHeard } from './seats/attendance.ts';
import type { Audience } from './seats/identity.ts';
import type { LogbookLine } from './history/logbook.ts';
import { awaitedCrew, hostsSeat } from './seats/masterless.ts';
import { Rejection } from './rejection.ts';
import type { Table } from './table.ts';

const MOST_ANNOUNCEMENTS = 5;
/** Enough of the Master's log to hold the shots of the last few turns. */
const RECENT_LINES = 30;

export function shipAt(table: Table, id: string): Ship {
  const ship = shipById(table.world, id);
  if (!ship) throw new Rejection('notFound');
  return ship;
}

export function seatViews(table: Table, ship: string): SeatView[] {
  const seats = table.journal.roster.rooms.find((room) => room.ship === ship)?.seats ?? [];
  return seats.map((seat) => {
    const { id, roles, title, player, playerFixed } = seat;
    const online = table.presence.isOnline({ kind: 'seat', ship, seat });
    return { id, roles, title, online, ...(player && { player }), ...(playerFixed && { playerFixed }) };
  });
}

type Cards = Readonly<{ world: World; roster: Roster; cards: readonly CrewCard[] }>;

const latestCards = memoize((_table: Table) => new Map<Language, Cards>());

/** Every crew is shown the same cards, and few orders change them: as one object, no feed need compare them. */
function sharedCards(table: Table, language: Language): readonly CrewCard[] {
  const { world, roster } = table.journal;
  const known = latestCards(table).get(language);
  if (known?.world === world && known.roster === roster) return known.cards;
  const now = crewCards(world, roster.rooms, language);
  const cards = known && !patchBetween(known.cards, now) ? known.cards : now;
  latestCards(table).set(language, { world, roster, cards });
  return cards;
}

export function crewViewOf(table: Table, ship: string, language: Language): CrewView {
  const { world, clock } = table;
  const own = shipAt(table, ship);
  const host = hostsSeat(table.journal);
  const awaited = host && awaitedCrew(table);
  const room = {
    hostSeat: host?.ship === ship ? host.seat.id : null,
    awaited:
      awaited && awaited.ship.id !== ship
        ? { ...crewTag(awaited.ship, language), attendance: awaited.attendance }
        : null,
    clock: clockView(clock, world),
    earlyClock: earlyClockView(clock, world, own),
    secondsUntilOurs: secondsUntil(clock, world, own),
    draft: draftOf(table.drafts, ship),
    seats: seatViews(table, ship),
    crews: sharedCards(table, language),
    masterless: table.journal.roster.masterToken === null,
  };
  return crewView(world, own, room, language);
}

export function viewOf(table: Table, audience: Audience, language: Language): View {
  if (typeof audience === 'string') return crewViewOf(table, audience, language);
  const { world, journal, clock: state } = table;
  const clock = clockView(state, world);
  if (audience) {
    const announcements = journal.logbook.announcements.slice(-MOST_ANNOUNCEMENTS);
    const recent = journal.logbook.of(null).slice(-RECENT_LINES);
    const shown = audience.kind === 'corridor' ? publicClockView(state, world) : clock;
    return screenView(world, audience, { clock: shown, announcements, recent, rooms: journal.roster.rooms }, language);
  }
  const { rooms, screenToken, spectatorsToken } = journal.roster;
  const house = {
    clock,
    waitMs: waitMs(state, world),
    rooms: rooms.map(({ ship, code, displayToken, players }) => ({
      ship,
      number: shipAt(table, ship).number,
      code,
      displayToken,
      seats: seatViews(table, ship),
      ...(players && { players }),
    })),
    heard: roomsHeard(table),
    duties: [...new Set([...table.presence.duties.values()].flat())],
    canUndo: journal.head.marks.undoTo !== null,
    screens: { corridor: screenToken, spectators: spectatorsToken },
    entriesLost: table.entriesLost,
  };
  return masterView(world, house, language);
}

function lineOf({ n, event, undone }: LogbookLine, language: Language): LogLine {
  const ship = inLanguage(event.about, language);
  return {
    n,
    round: event.round,
    ...inLanguage(event.news, language),
    ...(ship && { ship }),
    ...(undone && { undone }),
  };
}

export function linesOf(table: Table, audience: Audience, after: number, language: Language): LogLine[] {
  return table.journal.logbook
    .of(audience)
    .slice(after)
    .map((line) => lineOf(line, language));
}

/** Each line is worded only when it is asked for, since a long log's wording is slow. */
export function* wordedLog(table: Table, audience: Audience, after: number, language: Language): Generator<LogEvent> {
  const ship = typeof audience === 'string' ? shipById(table.world, audience) : undefined;
  const own = inLanguage(ship?.name ?? null, language);
  for (const line of table.journal.logbook.of(audience).slice(after)) {
    yield withSentence(lineOf(line, language), own, translator(language));
  }
}

export function logOf(...asked: Parameters<typeof wordedLog>): LogEvent[] {
  return [...wordedLog(...asked)];
}

export function undoPreview(table: Table, language: Language): UndoPreview {
  const { backTo, past } = undoTarget(table.journal);
  if (!past.turn) throw new Rejection({ code: 'nothingToUndo' });
  const name = namerOf(past, language);
  const lines = table.journal.logbook
    .since(backTo)
    .filter(({ event }) => !['paused', 'resumed'].includes(event.news.type));
  const rooms = table.journal.roster.rooms.filter((room) => lines.some(({ event }) => event.to === room.ship));
  return {
    turn: past.turn.id,
    ship: name(past.turn.ship),
    round: past.round,
    events: lines
      .filter(({ event }) => event.to === null)
      .map((line) => withSentence(lineOf(line, language), null, translator(language))),
    seenBy: rooms.map((room) => name(room.ship)),
  };
}
