import type { CrewView } from '../../views/types.ts';
import { CUES, LINES } from '../../words/texts/pilots.ts';
import { type Log, RECALL } from '../memory.ts';
import type { Conversation, Words } from './conversation.ts';
import { mentions } from './cues.ts';
import type { Speaker } from './speaker.ts';
import { cheats } from '../rivals/cheats.ts';

export type Grudge = 'cheat' | 'foe' | null;

export function grudgeAgainst(view: CrewView, log: Log, { peer }: Conversation): Grudge {
  if (!peer) return null;
  if (cheats({ view }).has(peer.id)) return 'cheat';
  const { mission, fleet } = view;
  if (fleet?.orders.type === 'hunt' && (fleet.orders.target === undefined ? peer : fleet.orders.target)?.id === peer.id)
    return 'foe';
  // A crew does not give its mission away: it shows its hand only once shots have been fired.
  const fought = log
    .slice(-RECALL)
    .some(
      ({ news }) =>
        (news.type === 'struck' && news.by?.id === peer.id) ||
        (!mission && news.type === 'fired' && news.target?.id === peer.id),
    );
  return fought ? 'foe' : null;
}

function greeting(view: CrewView, { calling }: Conversation, grudge: Grudge): Words {
  if (view.ship.kind === 'pod') return LINES.greeting.pod;
  if (grudge) return LINES.greeting[grudge];
  if (view.ship.energy < 20) return LINES.greeting.stranded;
  if (calling) return LINES.call.plain;
  const duty = view.fleet?.orders.type;
  return duty === undefined || duty === 'hold' || duty === 'hunt' ? LINES.greeting.plain : LINES.greeting[duty];
}

export function cueIn(heard: string): (typeof CUES)[number] | undefined {
  return CUES.find(({ about }) => mentions(heard, about));
}

/** A ship with no words of its own and nothing to trade. */
export function stockSpeaker(view: CrewView, talk: Conversation, grudge: Grudge): Speaker {
  return {
    greeting: () => greeting(view, talk, grudge),
    farewell: LINES.farewell,
    mostLines: 5,
    reply(heard) {
      const cue = cueIn(heard);
      if (cue) return grudge ? cue.foe : cue.plain;
      return talk.typed.length % 2 === 0 ? LINES.noted : LINES.puzzled;
    },
    weigh: ({ id }) => ({
      words: grudge === 'cheat' ? LINES.deal.cheat : LINES.deal.cannot,
      command: { type: 'decline', offer: id },
    }),
    business: () => undefined,
  };
}
