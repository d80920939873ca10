import type { WhoView } from '../../views/types.ts';
import { LINES } from '../../words/texts/pilots.ts';
import type { Mind } from '../mind.ts';
import type { Conversation } from './conversation.ts';
import { offerCommand, price, type Proposal, weigh } from './haggling.ts';
import { type Business, businessWith, isFighting } from './hails.ts';
import type { Speaker } from './speaker.ts';
import { cueIn } from './stock.ts';
import { isLeader, owesUs } from './trust.ts';

/** A computer crew, with a ship that has not cheated it. */
export function crewSpeaker(mind: Mind, talk: Conversation, peer: WhoView, stock: Speaker): Speaker {
  const { view } = mind;
  const bargained = talk.spoken.some(({ type }) => type !== 'said');
  const errand = (): Business | undefined => (talk.calling && !bargained ? businessWith(mind, peer, talk) : undefined);
  // A line that asks about energy or places gets a price, once.
  const quoted = (heard: string | undefined): Proposal | undefined => {
    const sells = heard !== undefined && cueIn(heard)?.sells;
    const since = talk.spoken.slice(talk.spoken.findLastIndex(({ type, ours }) => type === 'said' && !ours));
    if (!sells || talk.offer || since.some(({ type }) => type !== 'said')) return undefined;
    const shuns = owesUs(view, peer) || isLeader(view, peer) || isFighting(mind, peer);
    return shuns ? undefined : price(mind, peer, sells, talk);
  };
  return {
    ...stock,
    greeting() {
      const about = errand()?.about;
      return about ? LINES.call[about] : stock.greeting();
    },
    reply(heard) {
      if (quoted(heard)) return LINES.deal.price;
      return talk.offer?.ours && !cueIn(heard) ? LINES.deal.waiting : stock.reply(heard);
    },
    weigh: (offer) => weigh(mind, talk, offer),
    business(heard) {
      const called = errand();
      if (called?.about === 'leader')
        return { command: { type: 'sendPlace', channel: talk.channel, place: called.place } };
      const proposal = called?.proposal ?? quoted(heard);
      return proposal && { command: offerCommand(talk, proposal) };
    },
  };
}
