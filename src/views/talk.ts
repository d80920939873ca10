import type { News } from '../rules/model/news.ts';
import type { LogEvent } from './types.ts';

/** What passes on an open channel: words, places, and offers with their answers. */
const TALK = ['said', 'placeSent', 'offered', 'declined', 'retracted', 'dealt'] as const;

type Line = Readonly<{ type: News['type'] }>;
type Talk<Told extends Line> = Extract<Told, { type: (typeof TALK)[number] }>;

export function isTalk<Told extends Line>(line: Told): line is Talk<Told> {
  return TALK.some((type) => type === line.type);
}

export function talkOn(log: readonly LogEvent[], channel: string): Talk<LogEvent>[] {
  return log.filter((line) => isTalk(line)).filter((line) => line.channel === channel);
}
