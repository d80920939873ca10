import { mayBargain } from '../../rules/bargains/terms.ts';
import type { ShipCommand } from '../../rules/model/commands.ts';
import type { CrewView } from '../../views/types.ts';
import { type Log, RECALL } from '../memory.ts';
import { type Character, mindOf } from '../mind.ts';
import { type Conversation, conversationOf, justSaid, type Move, say } from './conversation.ts';
import { crewSpeaker } from './crew.ts';
import type { Speaker } from './speaker.ts';
import { grudgeAgainst, stockSpeaker } from './stock.ts';
import { voicedSpeaker } from './voiced.ts';

/** After this many rounds of silence, a pilot takes its leave. */
const PATIENCE = 3;

function speakerOf(view: CrewView, log: Log, character: Character, talk: Conversation): Speaker {
  const { peer } = talk;
  const grudge = grudgeAgainst(view, log, talk);
  const stock = stockSpeaker(view, talk, grudge);
  if (view.fleet?.voice) {
    const attacked = log
      .slice(-RECALL)
      .some(({ news }) => news.type === 'struck' && !news.returned && news.by?.id === peer?.id);
    return voicedSpeaker(view, talk, view.fleet.voice, Boolean(peer) && (attacked || grudge === 'cheat'), stock);
  }
  if (view.fleet || !peer || character.style || grudge === 'cheat') return stock;
  return crewSpeaker(mindOf(view, log, character), talk, peer, stock);
}

function made(talk: Conversation, { words, command }: Move): ShipCommand {
  return words && !justSaid(talk, words) ? say(talk, words) : command;
}

function nextOn({ round, bargains, fleet }: CrewView, talk: Conversation, speaker: Speaker): ShipCommand | undefined {
  const { spoken, typed, offer, withMachine } = talk;
  const lines = spoken.filter(({ type }) => type === 'said');
  if (!lines.some(({ ours }) => ours)) return say(talk, speaker.greeting());
  if (offer && !offer.ours) return made(talk, speaker.weigh(offer));
  const heard = typed.at(-1);
  const latest = spoken.findLast(({ ours }) => !ours) ?? spoken[0];
  const tired = typed.length >= speaker.mostLines || round - (latest?.round ?? round) >= PATIENCE;
  if (!tired) {
    if (heard !== undefined && !lines.at(-1)?.ours) return say(talk, speaker.reply(heard));
    const business = speaker.business(heard);
    if (business && mayBargain(bargains, fleet !== null, business.command.type)) return made(talk, business);
    // Two computers have nothing more to say, once no offer waits between them.
    if (!withMachine || offer) return undefined;
  }
  return made(talk, { words: speaker.farewell, command: { type: 'hangUp', channel: talk.channel } });
}

/** T5, T10, on one channel: a greeting, an answer to each line and offer, its own business, and in the end a farewell. */
export function nextWords(view: CrewView, log: Log, character: Character, channelId: string): ShipCommand | undefined {
  const channel = view.channels.find(({ id }) => id === channelId);
  if (!channel) return undefined;
  const talk = conversationOf(view, log, channel);
  return nextOn(view, talk, speakerOf(view, log, character, talk));
}
