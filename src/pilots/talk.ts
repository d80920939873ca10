import type { ShipCommand } from '../rules/model/commands.ts';
import { type Bilingual, inLanguage } from '../rules/model/text.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { CrewView } from '../views/types.ts';
import { CUES, LINES } from '../words/texts/pilots.ts';
import { contactFor } from './agenda.ts';
import { type Log, RECALL } from './memory.ts';
import { inSight, type Mind } from './mind.ts';

/** After this many lines of its own, or this many rounds of silence, a pilot takes its leave. */
const MOST_LINES = 5;
const PATIENCE = 3;

type Channel = CrewView['channels'][number];

function isFoe({ mission, fleet }: CrewView, { peer }: Channel, log: Log): boolean {
  if (!peer) return false;
  if (fleet?.orders.type === 'hunt')
    return (fleet.orders.target === undefined ? peer : fleet.orders.target)?.id === peer.id;
  // A crew does not give its mission away: it shows its hand only once shots have been fired.
  const fought = log.some(({ news }) => news.type === 'struck' && news.by?.id === peer.id);
  return fought || (!mission && log.some(({ news }) => news.type === 'fired' && news.target?.id === peer.id));
}

function greeting(view: CrewView, foe: boolean): Bilingual {
  if (view.ship.kind === 'pod') return LINES.greeting.pod;
  if (foe) return LINES.greeting.foe;
  if (view.ship.energy < 20) return LINES.greeting.stranded;
  const duty = view.fleet?.orders.type;
  return duty === undefined || duty === 'hold' || duty === 'hunt' ? LINES.greeting.plain : LINES.greeting[duty];
}

function reply(heard: string, foe: boolean, spoken: number): Bilingual {
  const words = heard.toLowerCase().split(/[^\p{L}]+/u);
  const cue = CUES.find(({ stems }) =>
    `${stems.en} ${stems.it}`.split(' ').some((stem) => words.some((word) => matches(word, stem))),
  );
  if (cue) return foe ? cue.foe : cue.plain;
  return spoken % 2 === 0 ? LINES.noted : LINES.puzzled;
}

function matches(word: string, stem: string): boolean {
  return stem.endsWith('-') ? word.startsWith(stem.slice(0, -1)) : word === stem;
}

function nextOn(view: CrewView, log: Log, channel: Channel): ShipCommand | undefined {
  const say = (text: Bilingual): ShipCommand => ({ type: 'say', channel: channel.id, text });
  const lines = log.flatMap(({ round, news }) =>
    news.type === 'said' && news.channel === channel.id ? [{ ...news, round }] : [],
  );
  const ours = lines.filter((line) => line.ours);
  const last = lines.at(-1);
  const foe = isFoe(view, channel, log);
  if (!last || ours.length === 0) return say(greeting(view, foe));
  if (ours.some(({ said }) => inLanguage(said, 'en') === LINES.farewell.en))
    return { type: 'hangUp', channel: channel.id };
  // Only the computer speaks in two languages at once, and two computers have nothing more to say to each other.
  const toMachine = !last.ours && typeof last.said !== 'string';
  if (toMachine || view.round - last.round >= PATIENCE) return say(LINES.farewell);
  if (last.ours) return undefined;
  return say(ours.length >= MOST_LINES ? LINES.farewell : reply(inLanguage(last.said, 'en'), foe, ours.length));
}

/** T5, on one channel: a greeting, one line for each that it hears, and in the end a farewell. */
export function nextWords(view: CrewView, log: Log, channelId: string): ShipCommand | undefined {
  const channel = view.channels.find(({ id }) => id === channelId);
  return channel && nextOn(view, log.slice(-RECALL), channel);
}

/** A pilot hails only a ship that its mission tells it to talk to, and at most every other round. */
export function nextHail(mind: Mind): ShipCommand | undefined {
  const { mission, hails, channels, round, ship } = mind.view;
  const inTouch = new Set([...hails, ...channels.map(({ peer }) => peer)].map((peer) => peer?.id));
  const contact = dueObjectives(ship.kind === 'pod' ? null : mission?.goal)
    .flatMap((objective) => (objective.type === 'talk' && contactFor(mind, objective)) || [])
    .filter((found) => inSight(mind, found) && !inTouch.has(found.id))
    .find(({ id }) => (mind.memory.hailed.get(id) ?? -Infinity) < round - 1);
  return contact && { type: 'hail', contact: contact.id };
}
