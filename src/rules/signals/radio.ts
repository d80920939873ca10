import type { GameEvent, News } from '../model/news.ts';
import { idBehind, introduce, thingBehind, whoOf } from './knowledge.ts';
import { targetOf } from '../orders/legality.ts';
import type { Refusal } from '../model/refusals.ts';
import { situationOf } from '../orders/situation.ts';
import {
  issueId,
  type LiveShip,
  replaced,
  reportOn,
  shipById,
  type Step,
  tell,
  tellMaster,
  trueName,
  without,
} from '../step.ts';
import type { Text } from '../model/text.ts';
import type { Channel, ChannelEnd, Ship, World } from '../model/world.ts';

function channelBetween(world: World, ships: readonly string[]): Channel | undefined {
  return world.channels.find(
    ({ ends }) => ends.length === ships.length && ends.every((end) => ships.includes(end.ship)),
  );
}

function newChannel(step: Step, ships: readonly string[]): Channel {
  const ends = ships.map((ship) => ({ ship, id: null, peer: null, hailing: false }));
  const channel = { id: issueId(step, 'channel'), open: false, ends, unanswered: null, offer: null, offers: 0 };
  step.world.channels = [...step.world.channels, channel];
  return channel;
}

/** The ship at the far end; none when the Master calls in person. */
function peerOf<S extends Ship>(
  world: Readonly<{ ships: readonly S[] }>,
  channel: Channel,
  ship: string,
): S | undefined {
  const far = channel.ends.find((end) => end.ship !== ship);
  return far && shipById(world, far.ship);
}

/** An open channel, by the number that this ship knows it under. */
export function ownChannel(world: World, ship: Ship, id: string): Channel | undefined {
  return world.channels.find(({ ends }) => ends.some((end) => end.ship === ship.id && end.id === id));
}

/** Whether the far end is the Master, in person or for a ship with no people aboard. */
export function masterSpeaksOn(world: World, channel: Channel): boolean {
  return channel.ends.length === 1 || channel.ends.some((end) => shipById(world, end.ship)?.control !== 'crew');
}

function tellEnds(step: Step, channel: Channel, news: (end: ChannelEnd) => News | null): void {
  for (const end of channel.ends) {
    const ship = shipById(step.world, end.ship);
    const told = news(end);
    if (ship && told) tell(step, ship, told);
  }
}

function signal(step: Step, channel: Channel, type: 'go' | 'stop'): void {
  tellEnds(step, channel, ({ id, peer }) => (id === null ? null : { type, channel: id, peer }));
  const [ship, peer] = channel.ends.flatMap((end) => shipById(step.world, end.ship) ?? []);
  if (ship) tellMaster(step, ship, { type, channel: channel.id, peer: peer ? trueName(peer) : null });
}

/** T5: a computer crew at one end and no people at the other, so that there is no room for the Master to give a go to. */
export function isAmongComputers(world: World, { ends }: Channel): boolean {
  const controls = ends.map(({ ship }) => shipById(world, ship)?.control);
  return controls.length > 1 && controls.includes('computer') && !controls.includes('crew');
}

/**
 * R13, T5. The latest sheet alone says who can be hailed: by where a ship is now, a hail would be a free radar. A ship
 * that is itself being hailed cannot know it, so two crossing hails become one.
 */
export function hail(step: Step, ship: LiveShip, id: string): Refusal | null {
  const { world } = step;
  const contact = targetOf(situationOf(world, ship), 'hail', id);
  if ('code' in contact) return contact;
  const inTouch = (end: ChannelEnd): boolean => end.ship === ship.id && end.peer?.id === id;
  if (world.channels.some((channel) => channel.ends.some(inTouch))) return { code: 'alreadyInTouch' };
  const peer = whoOf(contact);
  const pair = [ship.id, idBehind(ship, id) ?? ''];
  reportOn(step, ship, peer, thingBehind(world, ship, id), (who) => ({ type: 'hailed', target: who }));
  const channel = channelBetween(world, pair) ?? newChannel(step, pair);
  const ends = channel.ends.map((end) => (end.ship === ship.id ? { ...end, peer, hailing: true } : end));
  const waiting = { ...channel, ends };
  world.channels = replaced(world.channels, waiting);
  // Judged now and never later, or a crew could hear who is hailing it by handing its ship to the computer.
  if (isAmongComputers(world, waiting)) giveGo(step, waiting);
  return null;
}

function isGone(world: World, end: ChannelEnd): boolean {
  return shipById(world, end.ship)?.withdrawn ?? true;
}

/** T5: go. Only now does the hailed ship learn the caller's name, or the caller that nobody is there. */
export function giveGo(step: Step, channel: Channel): void {
  const { world } = step;
  if (channel.ends.some((end) => isGone(world, end))) return closeChannel(step, channel);
  const ends = channel.ends.map((end): ChannelEnd => {
    const ship = shipById(world, end.ship);
    if (!ship) return end;
    const peer = peerOf(world, channel, end.ship);
    if (peer) step.happenings.push({ type: 'talk', ship: ship.id, target: peer.id });
    ship.issued = { ...ship.issued, channels: ship.issued.channels + 1 };
    const id = String(ship.issued.channels);
    return { ship: end.ship, id, peer: end.peer ?? (peer ? introduce(ship, peer) : null), hailing: false };
  });
  const opened = { ...channel, open: true, ends };
  // Open channels are kept in the order of their go, which is each crew's own order too.
  world.channels = [...without(world.channels, channel.id), opened];
  signal(step, opened, 'go');
}

/** T5: these callers get no answer. A hail that crossed theirs goes on waiting. */
function failHails(step: Step, channel: Channel, callers: readonly ChannelEnd[]): void {
  const { world } = step;
  const ends = channel.ends.map((end) => (callers.includes(end) ? { ...end, peer: null, hailing: false } : end));
  const waits = ends.some((end) => end.hailing);
  world.channels = waits ? replaced(world.channels, { ...channel, ends }) : without(world.channels, channel.id);
  for (const { ship: id, peer, hailing } of callers) {
    const ship = shipById(world, id);
    if (!ship || !peer || !hailing) continue;
    reportOn(step, ship, peer, peerOf(world, channel, id), (target) => ({ type: 'noAnswer', target }));
  }
}

/** T5: stop, or for a hail that never got its go, no answer. */
export function closeChannel(step: Step, channel: Channel): void {
  if (!channel.open) return failHails(step, channel, channel.ends);
  step.world.channels = without(step.world.channels, channel.id);
  signal(step, channel, 'stop');
}

/** The Master calls a crew from anywhere, in person or as another ship. */
export function openChannel(step: Step, ship: Ship, from: Ship | null): Refusal | null {
  if (from?.id === ship.id) return { code: 'unknownThing' };
  if (ship.withdrawn || from?.withdrawn) return { code: 'withdrawn' };
  const ships = from ? [from.id, ship.id] : [ship.id];
  const channel = channelBetween(step.world, ships) ?? newChannel(step, ships);
  if (channel.open) return { code: 'alreadyInTouch' };
  giveGo(step, channel);
  return null;
}

/** With no speaker, it is the Master in person. */
export function say(step: Step, channel: Channel, speaker: Ship | null, said: Text): void {
  const { world } = step;
  const unanswered = speaker?.control === 'crew' && masterSpeaksOn(world, channel) ? said : null;
  world.channels = replaced(world.channels, { ...channel, unanswered });
  tellEnds(step, channel, ({ ship, id, peer }) =>
    id === null ? null : { type: 'said', channel: id, peer: speaker && peer, ours: ship === speaker?.id, said },
  );
  const peer = speaker && peerOf(world, channel, speaker.id);
  if (peer) step.happenings.push({ type: 'said', ship: speaker.id, target: peer.id, words: said });
  const about = speaker ?? channel.ends.flatMap((end) => shipById(world, end.ship) ?? []).at(0) ?? null;
  const words = { type: 'said', channel: channel.id, ours: speaker !== null, said } as const;
  tellMaster(step, about, { ...words, peer: peer ? trueName(peer) : null });
}

/** The Master speaks for the ship on the channel that has no people aboard, if there is one. */
export function masterSays(step: Step, channel: Channel, said: string): void {
  const ships = channel.ends.flatMap((end) => shipById(step.world, end.ship) ?? []);
  const speaker = ships.length > 1 ? ships.find((ship) => ship.control !== 'crew') : undefined;
  say(step, channel, speaker ?? null, said);
}

/** The crew's own number for the far end of the channel that it is told has closed. */
function farEnd({ to, news }: GameEvent): number {
  const who = news.type === 'noAnswer' ? news.target : news.type === 'stop' && news.peer;
  return to !== null && who ? Number(who.id) : 0;
}

/** A hail to a ship that has gone waits like any other, for as long as its caller is there. */
export function dropDeadChannels(step: Step): void {
  const { world, events } = step;
  const told = events.length;
  for (const channel of world.channels) {
    const gone = channel.ends.filter((end) => isGone(world, end) && (channel.open || end.hailing));
    if (gone.length === 0) continue;
    if (channel.open) closeChannel(step, channel);
    else failHails(step, channel, gone);
  }
  // The world's own order of channels would show who hailed first.
  events.push(...events.splice(told).toSorted((a, b) => farEnd(a) - farEnd(b)));
}
