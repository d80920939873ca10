import { hasGoods } from '../../rules/bargains/terms.ts';
import type { BargainNews } from '../../rules/model/bargains.ts';
import type { Who } from '../../rules/model/contacts.ts';
import type { News } from '../../rules/model/news.ts';
import { deedsOf } from './lookups.ts';
import type { Chronicle, Highlight } from './types.ts';

type Spoken = Extract<News, { type: 'said' }> | Exclude<BargainNews, { type: 'placeMissing' }>;

/** `unsettled` marks a deal with a promise that was neither kept nor broken when the story ends. */
export type TranscriptLine = Readonly<{ frame: number; about: Who; news: Spoken; unsettled: boolean }>;

function belongsTo(news: News, channel: string): news is Spoken {
  if (news.type === 'promise') return news.deal.startsWith(`${channel}.`);
  return 'ours' in news && 'channel' in news && news.channel === channel;
}

/** All that passed on one channel, in order, and then what came of each promise that was made on it. */
export function transcriptOf({ frames }: Chronicle, channel: string): TranscriptLine[] {
  const lines = frames.flatMap((shown, frame) =>
    shown.lines.flatMap(({ news, about }) => (about && belongsTo(news, channel) ? [{ frame, about, news }] : [])),
  );
  const settled = (deal: string): number =>
    lines.filter(({ news }) => news.type === 'promise' && news.deal === deal && news.state !== 'owed').length;
  return lines.map(({ frame, about, news }) => {
    const unsettled = news.type === 'dealt' && settled(news.deal) < [news.give, news.get].filter(hasGoods).length;
    return { frame, about, news, unsettled };
  });
}

/** The first false place that was sent. */
export function falsePlace(chronicle: Chronicle): Highlight[] {
  return deedsOf(chronicle, 'placeSent').flatMap(({ frame, ship, news }) =>
    news.untrue ? [{ type: 'falsePlace', frame, ship, other: news.peer.id, count: 1 }] : [],
  );
}

/** The most energy that was promised in vain. A ship that was no longer there to pay is not blamed. */
export function brokenPromise(chronicle: Chronicle): Highlight[] {
  return deedsOf(chronicle, 'promise')
    .filter(({ news }) => news.state === 'broken' && news.ours)
    .map(({ frame, ship, news }): Highlight => {
      return { type: 'brokenPromise', frame, ship, other: news.peer.id, count: news.left.energy };
    })
    .toSorted((a, b) => b.count - a.count);
}
