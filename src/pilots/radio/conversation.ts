import type { Landmark } from '../../rules/model/bargains.ts';
import type { ShipCommand } from '../../rules/model/commands.ts';
import type { News } from '../../rules/model/news.ts';
import { inLanguage, type Text } from '../../rules/model/text.ts';
import type { OfferView } from '../../views/bargain-types.ts';
import type { CrewView, WhoView } from '../../views/types.ts';
import { type Log, RECALL } from '../memory.ts';

type Spoken = Extract<News, { channel: string; ours: boolean }> & Readonly<{ round: number }>;

/** One open channel, as a ship's own log has it. `peer` is null when the Master calls in person. */
export type Conversation = Readonly<{
  channel: string;
  peer: WhoView | null;
  /** We made the call. */
  calling: boolean;
  round: number;
  /** The words, offers and answers on it, oldest first. */
  spoken: readonly Spoken[];
  /** What people have typed. Only the computer speaks two languages at once. */
  typed: readonly string[];
  withMachine: boolean;
  /** The offer that waits for its answer. */
  offer: OfferView | undefined;
  /** The places that we have sent to this peer, on any channel. */
  sent: readonly Landmark[];
}>;

/** One thing to say, in one wording or several. */
export type Words = Text | readonly Text[];

/** A command, and the words that go before it. */
export type Move = Readonly<{ words?: Words; command: ShipCommand }>;

export function conversationOf(view: CrewView, log: Log, { id, peer }: CrewView['channels'][number]): Conversation {
  const spoken: Spoken[] = [];
  const sent: Landmark[] = [];
  let [hailing, calling] = [false, false];
  for (const { round, news } of log.slice(-RECALL)) {
    const { type } = news;
    if (type === 'started') sent.length = 0;
    if ((type === 'hailed' || type === 'noAnswer') && news.target.id === peer?.id) hailing = type === 'hailed';
    if (type === 'go' && news.peer?.id === peer?.id) [calling, hailing] = [hailing, false];
    if (type === 'placeSent' && news.ours && news.peer.id === peer?.id) sent.push(news.place);
    if ('ours' in news && 'channel' in news && news.channel === id) spoken.push({ ...news, round });
  }
  const heard = spoken.flatMap((line) => (line.type === 'said' && !line.ours ? [line.said] : []));
  const typed = heard.filter((said) => typeof said === 'string');
  const offer = view.offers.find(({ channel }) => channel === id);
  const withMachine = typed.length < heard.length;
  return { channel: id, peer, calling, round: view.round, spoken, typed, withMachine, offer, sent };
}

/** The offers that we have made on the channel. */
export function ourOffers({ spoken }: Conversation): Extract<News, { type: 'offered' }>[] {
  return spoken.filter((line) => line.type === 'offered').filter(({ ours }) => ours);
}

function wordingsOf(words: Words): readonly Text[] {
  return [words].flat();
}

function says(line: Spoken | undefined, words: Words): boolean {
  return (
    line?.type === 'said' && wordingsOf(words).some((one) => inLanguage(one, 'en') === inLanguage(line.said, 'en'))
  );
}

export function justSaid({ spoken }: Conversation, words: Words): boolean {
  return says(
    spoken.findLast(({ ours }) => ours),
    words,
  );
}

/** The wording goes by the round, and by how often the line has been heard here. Both ends know those, so it tells nothing. */
export function say({ channel, round, spoken }: Conversation, words: Words): ShipCommand {
  const wordings = wordingsOf(words);
  const chosen = wordings.at((round - 1 + spoken.filter((line) => says(line, words)).length) % wordings.length) ?? '';
  return { type: 'say', channel, text: { en: inLanguage(chosen, 'en'), it: inLanguage(chosen, 'it') } };
}
