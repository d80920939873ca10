import type { WireCommand } from '../protocol/commands.ts';
import type { News } from '../rules/model/news.ts';
import type { World } from '../rules/model/world.ts';
import { isSurprising } from '../rules/turns/seals.ts';
import type { Audience } from './seats/identity.ts';
import type { Journal } from './history/journal.ts';
import { Rejection } from './rejection.ts';

/** News this fresh may have crossed a command's first try on its way. */
const CROSSING_MS = 2000;
/** A finishing time is given to the minute, so the minute in progress is not yet past. */
const MINUTE_MS = 60_000;

/** After one of these the game is in another state, however fresh the news is. */
const TURNING_POINTS: ReadonlySet<News['type']> = new Set([
  'started',
  'reset',
  'paused',
  'resumed',
  'undone',
  'over',
  'playingOn',
  'revealed',
]);

/** T8: news that crossed a seal on its way would otherwise never count as a surprise. */
function overtakes(news: News, wire: WireCommand): boolean {
  return TURNING_POINTS.has(news.type) || (wire.type === 'seal' && isSurprising(news));
}

/**
 * Refuses a command whose sender had missed some of its own log, since it was meant for an earlier moment. Only that
 * log is read, so the refusal tells a crew nothing. A command that names its turn holds for as long as that turn does,
 * but officers who reach for the reserve together mean one draw (T9).
 */
export function refuseIfLate(journal: Journal, audience: Audience, wire: WireCommand, retry: boolean): void {
  if (wire.seen === undefined) return;
  const namesTurn = 'turn' in wire && wire.turn !== undefined;
  const missed = journal.logbook.of(audience).slice(wire.seen);
  const late = missed.some(({ entry, event: { news } }) => {
    if (wire.type === 'moreTime' && news.type === 'reserveDrawn') return true;
    return !namesTurn && (retry || overtakes(news, wire) || Date.now() - journal.entry(entry).savedAt > CROSSING_MS);
  });
  if (late) throw new Rejection({ code: 'tooLate' });
}

function finishesInThePast({ table, status }: World, wire: WireCommand): boolean {
  if (wire.type === 'start') return status === 'lobby' && (table.finishAt ?? Infinity) <= Date.now();
  const finishAt = wire.type === 'settings' ? wire.settings.finishAt : null;
  return finishAt !== table.finishAt && (finishAt ?? Infinity) <= Date.now() - MINUTE_MS;
}

/** R1: a finishing time that has gone by would make this round the last, which nobody has asked for. */
export function refuseIfFinishIsPast(world: World, wire: WireCommand): void {
  if (finishesInThePast(world, wire)) throw new Rejection({ code: 'finishAlreadyPast' });
}
