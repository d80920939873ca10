import type { News } from '../../rules/model/news.ts';
import type { Text } from '../../rules/model/text.ts';
import type { Timeline } from './timeline.ts';
import type { Chronicle, Followed } from './types.ts';

export function timelineOf<Value>(followed: readonly Followed<Value>[], id: string): Timeline<Value | null> {
  return followed.find((each) => each.id === id)?.timeline ?? [];
}

type Deed<Type extends News['type']> = Readonly<{ frame: number; ship: string; news: News & { type: Type } }>;

function isOfType<Type extends News['type']>(news: News, type: Type): news is News & { type: Type } {
  return news.type === type;
}

/** All the true news of one type that is about a ship, oldest first. */
export function deedsOf<Type extends News['type']>({ frames }: Chronicle, type: Type): Deed<Type>[] {
  return frames.flatMap(({ lines }, frame) =>
    lines.flatMap(({ news, about }) => (about && isOfType(news, type) ? [{ frame, ship: about.id, news }] : [])),
  );
}

/** One channel, from go to stop. A `peer` or a `speaker` that is null is the Master in person. */
export type Conversation = Readonly<{
  channel: string;
  frame: number;
  ship: string;
  peer: string | null;
  messages: readonly Readonly<{ frame: number; speaker: string | null; said: Text }>[];
}>;

export function conversationsOf(chronicle: Chronicle): Conversation[] {
  const said = deedsOf(chronicle, 'said');
  return deedsOf(chronicle, 'go').map(({ frame, ship, news: { channel, peer } }) => ({
    channel,
    frame,
    ship,
    peer: peer?.id ?? null,
    messages: said
      .filter(({ news }) => news.channel === channel)
      .map(({ frame, ship, news }) => ({ frame, speaker: news.ours ? ship : null, said: news.said })),
  }));
}
