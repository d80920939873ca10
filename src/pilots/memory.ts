import type { News } from '../rules/model/news.ts';
import { type Cell, sameCell } from '../rules/model/space.ts';
import { blankRecord, note, type RivalRecord } from './rivals/record.ts';

/** What one ship has been told, oldest first, without whatever has been undone. */
export type Log = readonly Readonly<{ round: number; news: News }>[];

/** A pilot reads only this many of the latest lines (some sixty turns), so a long game costs no more a turn. */
export const RECALL = 400;

type Sweep = Readonly<{ at: Cell; radar: number; round: number }>;

/** Contacts are keyed by their number, and what is kept of each deed is its latest round. */
export type Memory = Readonly<{
  sweeps: readonly Sweep[];
  /** `by` is null when the attacker was beyond the radar. */
  attacked: Readonly<{ by: string | null; round: number }> | null;
  /** The latest exchange of fire, whoever began it. */
  fought: number;
  /** Ships that have been seen in more than one cell. */
  roving: ReadonlySet<string>;
  /** When we were told of a thing's place without seeing it. */
  located: ReadonlyMap<string, number>;
  hailed: ReadonlyMap<string, number>;
  salvaged: ReadonlyMap<string, number>;
  /** When a ship had no room for our energy. */
  sated: ReadonlyMap<string, number>;
  /** When a party of ours came back from it. */
  searched: ReadonlyMap<string, number>;
  /** The first distress call since the ship last had any energy. */
  strandedSince: number | null;
  rivals: Readonly<RivalRecord>;
}>;

export function recall(log: Log, radarNow: number): Memory {
  const sweeps: Sweep[] = [];
  const places = new Map<string, Cell>();
  const roving = new Set<string>();
  const located = new Map<string, number>();
  const hailed = new Map<string, number>();
  const salvaged = new Map<string, number>();
  const sated = new Map<string, number>();
  const searched = new Map<string, number>();
  const rivals = blankRecord();
  let attacked: Memory['attacked'] = null;
  let fought = -Infinity;
  let strandedSince: number | null = null;
  let radar = radarNow;
  for (const { round, news } of log.slice(-RECALL)) {
    // Read once: news has so many shapes that each look at it is slow, and this loop runs for every command.
    const { type } = news;
    note(rivals, round, news);
    if (type === 'sheet') {
      sweeps.push({ at: news.at, radar, round });
      for (const { id, kind, at } of news.contacts) {
        if (kind !== 'ship') continue;
        if (!sameCell(places.get(id) ?? at, at)) roving.add(id);
        places.set(id, at);
      }
    } else if (type === 'moved' || type === 'shed') radar = news.power.radar;
    else if (type === 'fired') fought = round;
    else if (type === 'struck' && !news.returned) attacked = { by: news.by?.id ?? null, round };
    else if (type === 'located') located.set(news.target.id, round);
    else if (type === 'hailed') hailed.set(news.target.id, round);
    else if (type === 'salvaged') salvaged.set(news.target.id, round);
    else if (type === 'gave' && news.amount < 10) sated.set(news.target.id, round);
    else if (type === 'partyBack' && news.outcome !== 'repelled') searched.set(news.target.id, round);
    else if (type === 'distressSent') strandedSince ??= round;
    else if (type === 'received' || type === 'refuelled' || type === 'rescued') strandedSince = null;
    // A practice round's space is not the game's.
    else if (type === 'started') sweeps.length = 0;
  }
  return { sweeps, attacked, fought, roving, located, hailed, salvaged, sated, searched, strandedSince, rivals };
}
