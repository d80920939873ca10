import type { News, PublicName } from '../../rules/model/news.ts';
import type { Cell } from '../../rules/model/space.ts';
import { inLanguage, type Text } from '../../rules/model/text.ts';

type Dated = Readonly<{ round: number }>;

/** The last that was heard of an item: a leader lost it `near` a cell, or boarders took it from us. */
type Loss = Dated & Readonly<{ item: Text } & ({ crew: string; near: Cell } | { thief: string })>;

/** What the log says of other ships. Leaders are keyed by `crewKey`, and the rest by contact number. */
export type RivalRecord = {
  /** Where the radio has placed each crew since it last took the lead. */
  trails: Map<string, Cell[]>;
  /** Where a leader has been heard to sit out its turns. */
  seats: Map<string, Cell>;
  losses: Loss[];
  hulls: Map<string, number>;
  /** When a scan last showed less hull than the scan before. */
  bled: Map<string, number>;
  /** When we first found its turrets armed, if they have been ever since. */
  armed: Map<string, number>;
  /** When we last opened fire on it, and it on us. */
  shotAt: Map<string, number>;
  shotBy: Map<string, number>;
  /** When it had no berth for us. */
  full: Map<string, number>;
  distress: Map<string, Dated & Readonly<{ at: Cell }>>;
};

export function crewKey(crew: PublicName): string {
  return typeof crew === 'number' ? String(crew) : inLanguage(crew, 'en');
}

export function blankRecord(): RivalRecord {
  return {
    trails: new Map(),
    seats: new Map(),
    losses: [],
    hulls: new Map(),
    bled: new Map(),
    armed: new Map(),
    shotAt: new Map(),
    shotBy: new Map(),
    full: new Map(),
    distress: new Map(),
  };
}

function noteScan(record: RivalRecord, round: number, news: Extract<News, { type: 'scanned' }>): void {
  const { target, topic, reading } = news;
  if (!('value' in reading)) return;
  if (topic === 'hull') {
    if (reading.value < (record.hulls.get(target.id) ?? 0)) record.bled.set(target.id, round);
    record.hulls.set(target.id, reading.value);
  } else if (topic === 'turrets' && reading.value === 0) record.armed.delete(target.id);
  else if (topic === 'turrets' && !record.armed.has(target.id)) record.armed.set(target.id, round);
}

export function note(record: RivalRecord, round: number, news: News): void {
  const { type } = news;
  if (type === 'leader' || type === 'leaderUpdate') {
    const crew = crewKey(news.crew);
    record.trails.set(crew, [...(type === 'leader' ? [] : (record.trails.get(crew) ?? [])), news.near]);
    if (news.turnsLeft !== null) record.seats.set(crew, news.near);
  } else if (type === 'leaderStopped' && news.carrying) {
    record.losses.push({ round, item: news.carrying, crew: crewKey(news.crew), near: news.near });
  } else if (type === 'boardersLeft') {
    record.losses.push(...news.cargo.map((item) => ({ round, item, thief: news.from.id })));
  } else if (type === 'scanned') noteScan(record, round, news);
  else if (type === 'fired' && !news.returned && news.target) record.shotAt.set(news.target.id, round);
  else if (type === 'struck' && !news.returned && news.by) record.shotBy.set(news.by.id, round);
  else if (type === 'berthTaken') record.full.set(news.target.id, round);
  else if (type === 'distress') record.distress.set(news.from.id, { round, at: news.at });
}
