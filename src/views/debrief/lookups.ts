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

export function isCrew({ crews }: Chronicle, id: string | null): boolean {
  return crews.some((crew) => crew.id === id);
}

export function roundAt({ frames }: Chronicle, frame: number): number {
  return frames[frame]?.round ?? 0;
}

/** One ship's attack on another, or a boarding that did it harm. `loot` is the cargo that was carried off. */
export type Blow = Readonly<{ frame: number; ship: string; other: string; damage: number; loot: readonly Text[] }>;

/** Oldest first. Return fire is nobody's choice, so it is left out. */
export function blowsOf(chronicle: Chronicle): Blow[] {
  const volleys = deedsOf(chronicle, 'fired').flatMap(({ frame, ship, news: { target, returned, damage } }) =>
    target && !returned ? [{ frame, ship, other: target.id, damage, loot: [] }] : [],
  );
  const raids = deedsOf(chronicle, 'partyBack').flatMap(({ frame, ship, news: { target, outcome, amount, cargo } }) => {
    const damage = outcome === 'sabotage' ? amount : 0;
    const isHarm = (target.kind === 'ship' || target.kind === 'pod') && (amount > 0 || cargo.length > 0);
    return isHarm ? [{ frame, ship, other: target.id, damage, loot: cargo }] : [];
  });
  return [...volleys, ...raids].toSorted((a, b) => a.frame - b.frame);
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
