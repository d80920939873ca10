import { answers, hasGoods, sameLandmark } from '../../rules/bargains/terms.ts';
import type { Landmark, Whereabouts } from '../../rules/model/bargains.ts';
import type { Lore, Voice } from '../../rules/model/thing-setup.ts';
import type { OfferView } from '../../views/bargain-types.ts';
import type { CrewView } from '../../views/types.ts';
import { type Conversation, type Move, ourOffers } from './conversation.ts';
import { mentions } from './cues.ts';
import { offerCommand } from './haggling.ts';
import type { Speaker } from './speaker.ts';
import { owesUs } from './trust.ts';

type Known = Lore<Whereabouts>;

/** A character with lines of its own is worth a longer talk than a stock one. */
const MOST_LINES = 12;

function isAbout({ about, place }: Known, heard: string): boolean {
  return [about, place.name].some((words) => words && mentions(heard, words));
}

function tellOrSell(talk: Conversation, { place, price }: Known): Move['command'] {
  if (price === 0) return { type: 'sendPlace', channel: talk.channel, place };
  return offerCommand(talk, {
    give: { energy: 0, item: null, place },
    ask: { energy: price, item: null, place: null },
  });
}

/** It takes a gift, and sells what it knows at its price. It gives no energy or cargo, since it flies by its orders. */
function weigh(talk: Conversation, knows: readonly Known[], { id, give, get }: OfferView): Move {
  const asked = give.place;
  const lore =
    asked && !hasGoods(give)
      ? knows.find(({ place, about }) => answers(place, asked) && (!about || asked.name !== null))
      : undefined;
  if (!asked && !hasGoods(give)) return { command: { type: 'accept', offer: id } };
  if (!lore) return { command: { type: 'decline', offer: id } };
  const named = asked?.name !== null || lore.place.name === null || lore.price === 0;
  if (named && get.energy >= lore.price) return { command: { type: 'accept', offer: id, place: lore.place } };
  const quoted = ourOffers(talk).some((old) => old.give.place && sameLandmark(old.give.place, lore.place));
  return { command: quoted ? { type: 'decline', offer: id } : tellOrSell(talk, lore) };
}

/** One of the Master's ships, in the words that its scenario gives it. `stock` fills in whatever those leave out. */
export function voicedSpeaker(
  view: CrewView,
  talk: Conversation,
  voice: Voice<Whereabouts>,
  wronged: boolean,
  stock: Speaker,
): Speaker {
  const { angry, lines = [] } = voice;
  const { peer, spoken, typed } = talk;
  const among = (places: readonly Landmark[], { place }: Known): boolean =>
    places.some((other) => sameLandmark(other, place));
  // It sells one thing at a time on credit, and nothing to whoever has wronged it. It cannot be paid more than fits.
  const room = view.ship.limits.energy - view.ship.energy;
  const knows = (wronged || !peer ? [] : (voice.knows ?? []))
    .filter((lore) => peer && !(lore.price > 0 && owesUs(view, peer)) && !sameLandmark(lore.place, peer))
    .map((lore) => ({ ...lore, price: Math.min(lore.price, room) }));
  const raisedIn = (part: Conversation['spoken']): Landmark[] =>
    part.flatMap((line) => {
      if (!line.ours) return [];
      return (line.type === 'offered' ? line.give.place : line.type === 'placeSent' && line.place) || [];
    });
  const answerTo = (heard: string): Voice['greeting'] =>
    voice.answers?.find(({ about }) => mentions(heard, about))?.say ?? knows.find((lore) => isAbout(lore, heard))?.say;
  return {
    greeting: () => (wronged && angry) || (voice.greeting ?? stock.greeting()),
    farewell: voice.farewell ?? stock.farewell,
    mostLines: MOST_LINES,
    reply(heard) {
      if (wronged && angry) return angry;
      const unanswered = typed.slice(0, -1).filter((line) => !answerTo(line)).length;
      return answerTo(heard) ?? lines[unanswered % lines.length] ?? stock.reply(heard);
    },
    weigh: (offer) => weigh(talk, knows, offer),
    business(heard) {
      const sinceAsked = spoken.slice(spoken.findLastIndex(({ type, ours }) => type === 'said' && !ours));
      const asked = knows.find((lore) => heard !== undefined && isAbout(lore, heard));
      if (asked && !among(raisedIn(sinceAsked), asked)) return { command: tellOrSell(talk, asked) };
      const unasked = knows
        .filter((lore) => !lore.about && !among([...talk.sent, ...raisedIn(spoken)], lore))
        .toSorted((a, b) => Number(a.price > 0) - Number(b.price > 0))
        .find(({ price }) => price === 0 || !talk.offer);
      return unasked && { words: unasked.say, command: tellOrSell(talk, unasked) };
    },
  };
}
