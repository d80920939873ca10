import { ALL_ROOMS, FAR_END, type VoiceLine } from '../../protocol/voice.ts';
import { shipById } from '../../rules/step.ts';
import type { World } from '../../rules/model/world.ts';

/** A device on the intercom. `talking` and `listening` are channels, by the ids that it knows. */
export type Caller = {
  /** Null for the Master, as is `seat`. */
  readonly room: string | null;
  readonly seat: string | null;
  talking: string | null;
  listening: string | null;
  addressing: boolean;
};

/** A room, or the Master (null), with its own id for the channel. */
type End = Readonly<{ room: string | null; channel: string; mayTalk: boolean }>;
type Circuit = Readonly<{ id: string; ends: readonly End[] }>;

export type Delivery<C> = Readonly<{ to: C; channel: string; voice: string }>;

/** T5. The Master's end takes the place of a ship with nobody aboard, and otherwise can only listen in. */
function circuitsOf(world: World, callers: readonly Caller[]): Circuit[] {
  const rooms = new Set(callers.map(({ room }) => room));
  const circuits = world.channels.flatMap(({ id, open, ends }): Circuit[] => {
    const manned = ends.flatMap(({ ship, id: channel }): End[] =>
      channel !== null && (shipById(world, ship)?.control === 'crew' || rooms.has(ship))
        ? [{ room: ship, channel, mayTalk: true }]
        : [],
    );
    const master = { room: null, channel: id, mayTalk: manned.length === 1 };
    return open && manned.length > 0 ? [{ id, ends: [...manned, master] }] : [];
  });
  if (!callers.some(({ addressing }) => addressing)) return circuits;
  const everyone = [...rooms].map((room) => ({ room, channel: ALL_ROOMS, mayTalk: room === null }));
  return [...circuits, { id: ALL_ROOMS, ends: everyone }];
}

function voiceOf(from: End, to: End): string {
  return to.room === null && from.room !== null ? from.room : FAR_END;
}

/** Who hears whom at one table, at one moment. `callers` are in the order in which they pressed to talk. */
export class Switchboard<C extends Caller> {
  readonly #callers: readonly C[];
  readonly #circuits: readonly Circuit[];

  constructor(world: World, callers: readonly C[]) {
    this.#callers = callers;
    this.#circuits = circuitsOf(world, callers);
  }

  /** One voice at a time leaves a room, since two phones side by side would send every word twice. */
  #speakerAt({ room, channel, mayTalk }: End): C | undefined {
    return mayTalk ? this.#callers.find((caller) => caller.room === room && caller.talking === channel) : undefined;
  }

  #hears(caller: C, end: End): boolean {
    return caller.room === end.room && (end.room !== null || end.mayTalk || caller.listening === end.channel);
  }

  linesOf(caller: C): VoiceLine[] {
    const lines = this.#circuits.flatMap(({ id, ends }): VoiceLine[] => {
      const ours = ends.find(({ room }) => room === caller.room);
      if (!ours) return [];
      const talking = this.#hears(caller, ours) ? ends.filter((end) => end !== ours && this.#speakerAt(end)) : [];
      const listeners = caller.room === null ? [caller] : this.#callers;
      return [
        {
          channel: ours.channel,
          mayTalk: ours.mayTalk,
          overheard: listeners.some(({ listening }) => listening === id),
          voices: talking.map((end) => voiceOf(end, ours)),
          seat: this.#speakerAt(ours)?.seat ?? null,
        },
      ];
    });
    // The world's own order of channels would show who hailed first.
    return lines.toSorted((a, b) => a.channel.localeCompare(b.channel));
  }

  /** Where a frame from `speaker` goes. */
  deliveries(speaker: C): Delivery<C>[] {
    return this.#circuits.flatMap(({ ends }) => {
      const from = ends.find((end) => this.#speakerAt(end) === speaker);
      if (!from) return [];
      return this.#callers.flatMap((to) => {
        const end = ends.find((other) => other !== from && this.#hears(to, other));
        return end ? [{ to, channel: end.channel, voice: voiceOf(from, end) }] : [];
      });
    });
  }
}
