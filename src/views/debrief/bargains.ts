import { hasGoods, isEmpty } from '../../rules/bargains/terms.ts';
import { objectivesOf } from '../../rules/missions/goals.ts';
import { type BargainNews, PROMISE_ROUNDS } from '../../rules/model/bargains.ts';
import type { Who } from '../../rules/model/contacts.ts';
import type { News } from '../../rules/model/news.ts';
import { blowsOf, deedsOf, isCrew, roundAt } from './lookups.ts';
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

/** The false places that were sent, the earliest first. */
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

/** Those between two crews first. */
export function deals(chronicle: Chronicle): Highlight[] {
  const amongCrews = ({ ship, other }: Highlight): number =>
    Number(isCrew(chronicle, ship) && isCrew(chronicle, other));
  return deedsOf(chronicle, 'dealt')
    .map(({ frame, ship, news: { peer, give, get } }): Highlight => {
      const type = isEmpty(give) || isEmpty(get) ? 'favour' : 'deal';
      return isEmpty(give)
        ? { type, frame, ship: peer.id, other: ship, count: 0, terms: { give: get, get: give } }
        : { type, frame, ship, other: peer.id, count: 0, terms: { give, get } };
    })
    .toSorted((a, b) => amongCrews(b) - amongCrews(a));
}

/**
 * The first blow between two ships after they struck a deal, if it falls within the time that a promise runs, and the
 * ship that is struck had not cheated the other first.
 */
export function betrayals(chronicle: Chronicle): Highlight[] {
  const blows = blowsOf(chronicle);
  const cheats = [...falsePlace(chronicle), ...brokenPromise(chronicle)];
  return deedsOf(chronicle, 'dealt').flatMap(({ frame: struck, ship: one, news: { peer } }): Highlight[] => {
    const pair = [one, peer.id];
    // A frame's talk may have come just after its turn, so only a later blow surely follows the deal.
    const blow = blows.find(({ frame, ship, other }) => frame > struck && pair.includes(ship) && pair.includes(other));
    if (!blow) return [];
    if (cheats.some(({ frame, ship, other }) => frame <= blow.frame && ship === blow.other && other === blow.ship))
      return [];
    const count = roundAt(chronicle, blow.frame) - roundAt(chronicle, struck);
    return count > PROMISE_ROUNDS
      ? []
      : [{ type: 'betrayal', frame: blow.frame, ship: blow.ship, other: blow.other, count }];
  });
}

/** Blows on a ship that the attacker's own orders had told it to escort or protect. */
export function turncoats(chronicle: Chronicle): Highlight[] {
  return blowsOf(chronicle).flatMap(({ frame, ship, other }): Highlight[] => {
    const orders = chronicle.crews.find(({ id }) => id === ship)?.quests.filter(({ since }) => since <= frame) ?? [];
    const wasWard = orders
      .flatMap(({ mission }) => objectivesOf(mission.goal))
      .some((objective) => (objective.type === 'escort' || objective.type === 'protect') && objective.target === other);
    return wasWard ? [{ type: 'turncoat', frame, ship, other, count: 0 }] : [];
  });
}

/** Items that one crew gave another. */
export function handovers(chronicle: Chronicle): Highlight[] {
  return deedsOf(chronicle, 'itemGiven').flatMap(({ frame, ship, news: { target, item } }) =>
    isCrew(chronicle, ship) && isCrew(chronicle, target.id)
      ? [{ type: 'handover', frame, ship, other: target.id, count: 1, text: item }]
      : [],
  );
}
