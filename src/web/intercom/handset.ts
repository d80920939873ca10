import { io, type Socket } from 'socket.io-client';
import {
  type VoiceLine,
  MOST_FRAMES_UNDER_WAY,
  VOICE_PATH,
  type VoiceClientMessages,
  type VoiceServerMessages,
} from '../../protocol/voice.ts';
import { Loudspeaker } from './loudspeaker.ts';
import { openMicrophone } from './microphone.ts';

export type HandsetState = Readonly<{
  lines: readonly VoiceLine[];
  /** The channel whose button is down. */
  held: string | null;
  microphoneOn: boolean;
  /** The loudspeaker is not ready: with a channel open, the browser wants a tap before it will play. */
  locked: boolean;
}>;

const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;
const FINAL_REFUSALS: ReadonlySet<string> = new Set(['unknownToken', 'forbidden', 'malformed']);

/** One device's end of the intercom: its socket, microphone and loudspeaker. */
export class Handset {
  #state: HandsetState = { lines: [], held: null, microphoneOn: false, locked: true };
  #muted = false;
  #framesUnderWay = 0;
  #closeMicrophone: (() => void) | null = null;
  readonly #watchers = new Set<() => void>();
  readonly #socket: Socket<VoiceServerMessages<ArrayBuffer>, VoiceClientMessages<ArrayBuffer>>;

  constructor(token: string) {
    // It begins by polling, since a WebSocket may hang for ever, or be refused on a self-signed certificate.
    this.#socket = io({
      path: VOICE_PATH,
      auth: { token },
      autoConnect: false,
      forceNew: true,
      reconnectionDelayMax: RETRY_MS,
      timeout: PATIENCE_MS,
    });
  }

  readonly state = (): HandsetState => this.#state;

  readonly watch = (notify: () => void): (() => void) => {
    this.#watchers.add(notify);
    return () => this.#watchers.delete(notify);
  };

  #set<Key extends keyof HandsetState>(key: Key, value: HandsetState[Key]): void {
    if (this.#state[key] === value) return;
    this.#state = { ...this.#state, [key]: value };
    for (const notify of this.#watchers) notify();
  }

  /** Stays connected until the returned function is called. */
  connect(): () => void {
    const socket = this.#socket;
    const closing = new AbortController();
    const { signal } = closing;
    const loudspeaker = new Loudspeaker(signal, (ready) => {
      this.#set('locked', !ready);
      this.#sayIfDeaf();
    });
    const take = (lines: readonly VoiceLine[]): void => {
      this.#set('lines', lines);
      loudspeaker.want(lines.length > 0);
      if (!lines.some(({ channel, mayTalk }) => mayTalk && channel === this.#state.held)) this.release();
      if (!lines.some(({ mayTalk }) => mayTalk)) this.#hangUpMicrophone();
    };
    // socket.io does not try again after the server itself has refused or closed a connection.
    const watchdog = setInterval(() => socket.active || socket.connect(), RETRY_MS);
    socket.on('connect_error', (error) => FINAL_REFUSALS.has(error.message) && clearInterval(watchdog));
    socket.on('connect', () => {
      this.#framesUnderWay = 0;
      this.#sayIfDeaf();
    });
    socket.on('disconnect', () => take([]));
    socket.on('lines', take);
    socket.on('inUse', () => loudspeaker.prepare());
    socket.on('frame', (channel, voice, frame, received) => {
      received();
      void loudspeaker.play(`${channel} ${voice}`, frame);
    });
    addEventListener('blur', () => this.release(), { signal });
    document.addEventListener('visibilitychange', () => this.#hangUpMicrophone(), { signal });
    socket.connect();
    return () => {
      clearInterval(watchdog);
      socket.disconnect().off();
      closing.abort();
    };
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    this.#sayIfDeaf();
  }

  #sayIfDeaf(): void {
    if (this.#socket.connected) this.#socket.emit('deaf', this.#muted || this.#state.locked);
  }

  /** The microphone stays open from the first press until stop, so that no later first word is lost. */
  hold(channel: string): void {
    this.#set('held', channel);
    this.#socket.emit('talk', channel);
    this.#closeMicrophone ??= openMicrophone(
      (frame) => this.#send(frame),
      () => this.#hangUpMicrophone(),
    );
  }

  release(channel: string | null = this.#state.held): void {
    if (channel === null || channel !== this.#state.held) return;
    this.#set('held', null);
    if (this.#socket.connected) this.#socket.emit('talk', null);
  }

  #hangUpMicrophone(): void {
    this.release();
    this.#closeMicrophone?.();
    this.#closeMicrophone = null;
    this.#set('microphoneOn', false);
  }

  #send(frame: ArrayBuffer): void {
    this.#set('microphoneOn', true);
    if (this.#state.held === null || this.#framesUnderWay >= MOST_FRAMES_UNDER_WAY) return;
    this.#framesUnderWay++;
    this.#socket.emit('frame', frame, () => this.#framesUnderWay--);
  }

  listen(channel: string | null): void {
    this.#socket.emit('listen', channel);
  }

  address(go: boolean): void {
    this.#socket.emit('address', go);
  }
}
