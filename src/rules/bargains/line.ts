import type { Who } from '../model/contacts.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Channel } from '../model/world.ts';
import { ownChannel } from '../signals/radio.ts';
import { type LiveShip, shipById, type Step, trueName } from '../step.ts';

/** How one audience knows a channel and the ship at its far end, and whether the speaker is its own ship. */
export type Hearing = Readonly<{ channel: string; peer: Who; ours: boolean }>;
type End = Readonly<{ ship: LiveShip; hears: Hearing }>;

/** An open channel between two ships, from the side of the one that speaks. The Master hears it from that side too. */
export type Line = Readonly<{ channel: Channel; near: End; far: End; master: Hearing }>;

export function lineOf({ world }: Step, speaker: LiveShip, id: string): Line | Refusal {
  const channel = ownChannel(world, speaker, id);
  if (!channel) return { code: 'unknownChannel' };
  const ends = channel.ends.flatMap((end): End[] => {
    const ship = shipById(world, end.ship);
    if (!ship || end.id === null || !end.peer) return [];
    return [{ ship, hears: { channel: end.id, peer: end.peer, ours: ship === speaker } }];
  });
  const [near, far] = [true, false].map((ours) => ends.find(({ hears }) => hears.ours === ours));
  if (!near || !far) return { code: 'noShipToBargainWith' };
  return { channel, near, far, master: { channel: channel.id, peer: trueName(far.ship), ours: true } };
}

/** The same line, with the other ship speaking. */
export function turned({ channel, near, far, master }: Line): Line {
  const end = ({ ship, hears }: End): End => ({ ship, hears: { ...hears, ours: !hears.ours } });
  return { channel, near: end(far), far: end(near), master: { ...master, peer: trueName(near.ship) } };
}
