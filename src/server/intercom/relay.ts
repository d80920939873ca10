import type { Server as HttpServer } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { handshakeSchema } from '../../protocol/requests.ts';
import {
  ALL_ROOMS,
  FRAME_BYTES,
  type VoiceLine,
  MOST_FRAMES_UNDER_WAY,
  VOICE_PATH,
  type VoiceClientMessages,
  type VoiceServerMessages,
} from '../../protocol/voice.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import { identityOf } from '../../table/seats/identity.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Table } from '../../table/table.ts';
import type { Auth } from '../auth.ts';
import { failureOf, parsed } from '../failures.ts';
import { isOwnOrigin } from '../live/sockets.ts';
import { type Caller, Switchboard } from './switchboard.ts';

/** Whatever a client sends is unchecked. */
type Heard = Record<keyof VoiceClientMessages<Buffer>, (first: unknown, reply: unknown) => void>;
type Admitted = Pick<Caller, 'room' | 'seat'> & Readonly<{ table: Table; token: string }>;
type Link = Socket<Heard, VoiceServerMessages<Buffer>, DefaultEventsMap, Admitted>;
type Device = Caller & {
  readonly link: Link;
  lines: readonly VoiceLine[] | null;
  deaf: boolean;
  framesUnderWay: number;
};

/** Three times the pace of speech, since Wi-Fi delivers in bursts. */
const FRAMES_A_SECOND = 25;
const SIGNALS_A_SECOND = 50;
/** Room for all the frames and signals that may be under way, which polling sends together. */
const MOST_MESSAGE_BYTES = 8192;
/** A copy for every phone in the building would fill a slow Wi-Fi. */
const COPIES_FOR_EACH_OF_ALL_ROOMS = 2;

/** Passes voice from room to room. Nothing here reaches the journal or the disk. */
export class VoiceRelay {
  readonly #io: Server<Heard, VoiceServerMessages<Buffer>, DefaultEventsMap, Admitted>;
  readonly #devices = new Map<Table, Set<Device>>();
  readonly #frames = new RateLimiterMemory({ points: FRAMES_A_SECOND, duration: 1 });
  readonly #signals = new RateLimiterMemory({ points: SIGNALS_A_SECOND, duration: 1 });
  readonly #registry: GameRegistry;
  #inUse = false;

  constructor(http: HttpServer, registry: GameRegistry, auth: Auth) {
    this.#registry = registry;
    this.#io = new Server(http, {
      path: VOICE_PATH,
      serveClient: false,
      maxHttpBufferSize: MOST_MESSAGE_BYTES,
      pingInterval: 4000,
      // As on the live link: a slow Wi-Fi is not a dead one.
      pingTimeout: 20_000,
      allowRequest: (request, decide) => decide(null, isOwnOrigin(request)),
    });
    this.#io.use((link, next) => {
      this.#admit(link, auth).then(
        () => next(),
        (error: unknown) => next(new Error(failureOf(error, 'en').error.code)),
      );
    });
    this.#io.on('connection', (link) => this.#connect(link));
    registry.on('change', (table) => this.#publish(table));
  }

  async #admit(link: Link, auth: Auth): Promise<void> {
    const { token } = parsed(handshakeSchema, link.handshake.auth);
    const { table, identity } = await auth.admit(token);
    if (identity.kind === 'screen') throw new Rejection('forbidden');
    await auth.pace(token);
    const seated = identity.kind === 'seat' ? identity : null;
    link.data = { table, token, room: seated?.ship ?? null, seat: seated?.seat.id ?? null };
  }

  #connect(link: Link): void {
    const { table, token, room, seat } = link.data;
    const idle = { talking: null, listening: null, addressing: false, lines: null, deaf: false, framesUnderWay: 0 };
    const device: Device = { link, room, seat, ...idle };
    const devices = this.#devices.get(table) ?? new Set();
    this.#devices.set(table, devices.add(device));
    if (this.#inUse) link.emit('inUse');
    const lineOf = (channel: unknown): VoiceLine | undefined => device.lines?.find((line) => line.channel === channel);
    // Dropping a signal could leave a button pressed, so a flood of them ends the link.
    const signal = (work: () => void): void =>
      void this.#signals.consume(token).then(
        () => this.#publish(table, work),
        () => link.disconnect(true),
      );

    link.on('talk', (channel) =>
      signal(() => {
        device.talking = lineOf(channel)?.channel ?? null;
        // To the back of the queue for the floor.
        if (devices.delete(device)) devices.add(device);
      }),
    );
    link.on('listen', (channel) =>
      signal(() => {
        const line = lineOf(channel);
        device.listening = room === null && line && !line.mayTalk ? line.channel : null;
      }),
    );
    link.on('address', (go) =>
      signal(() => {
        // The Master's stop holds whichever of the Master's devices gave the go.
        if (room === null) for (const other of devices) other.addressing = other === device && go === true;
      }),
    );
    link.on('deaf', (deaf) => (device.deaf = deaf === true));
    link.on('frame', (frame, received) => {
      if (typeof received === 'function') received();
      if (!Buffer.isBuffer(frame) || frame.length !== FRAME_BYTES) return;
      this.#frames
        .consume(token)
        .then(
          () => this.#pass(device, frame),
          () => null,
        )
        .catch(this.#registry.warn);
    });
    link.on('disconnect', () => this.#publish(table, () => devices.delete(device)));
    this.#publish(table);
  }

  /** From the world and the roster as they are now, so that a stop or a revoked seat holds from the next frame. */
  #switchboard(table: Table): Switchboard<Device> {
    const devices = [...(this.#devices.get(table) ?? [])];
    return new Switchboard(
      table.world,
      devices.filter(({ link }) => identityOf(table.journal.roster, link.data.token)),
    );
  }

  #pass(speaker: Device, frame: Buffer): void {
    const copies = new Map<Caller['room'], number>();
    for (const { to, channel, voice } of this.#switchboard(speaker.link.data.table).deliveries(speaker)) {
      const sent = copies.get(to.room) ?? 0;
      if (to.deaf || to.framesUnderWay >= MOST_FRAMES_UNDER_WAY) continue;
      if (channel === ALL_ROOMS && sent >= COPIES_FOR_EACH_OF_ALL_ROOMS) continue;
      copies.set(to.room, sent + 1);
      to.framesUnderWay++;
      to.link.emit('frame', channel, voice, frame, () => to.framesUnderWay--);
    }
  }

  /** Makes a change and tells each device its lines. No fault here may fail the command that led to it. */
  #publish(table: Table, change?: () => void): void {
    try {
      change?.();
      const devices = this.#devices.get(table);
      if (!devices?.size) return;
      const switchboard = this.#switchboard(table);
      for (const device of devices) {
        if (identityOf(table.journal.roster, device.link.data.token)) tell(device, switchboard.linesOf(device));
        // Disconnecting publishes in its turn, which must wait until this round of sending is over.
        else setImmediate(() => device.link.disconnect());
      }
    } catch (error) {
      this.#registry.warn(error);
    }
  }

  announceUse(): void {
    if (!this.#inUse) this.#io.emit('inUse');
    this.#inUse = true;
  }

  close(): void {
    this.#io.engine.close();
  }
}

/** A button held or an ear lent ends with its line, and does not carry over to the next go. */
function tell(device: Device, lines: readonly VoiceLine[]): void {
  if (!lines.some(({ channel, mayTalk }) => mayTalk && channel === device.talking)) device.talking = null;
  if (!lines.some(({ channel }) => channel === device.listening)) device.listening = null;
  if (isDeepStrictEqual(lines, device.lines)) return;
  device.lines = lines;
  device.link.emit('lines', lines);
}
