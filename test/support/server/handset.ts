import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import {
  FRAME_BYTES,
  type VoiceLine,
  VOICE_PATH,
  type VoiceClientMessages,
  type VoiceServerMessages,
} from '../../../src/protocol/voice.ts';

type Identity = { url: string; token: string };

/** A frame that carries a word in place of sound, so that a test can tell whose it was. */
export function frameOf(word: string) {
  return Buffer.from(word.padEnd(FRAME_BYTES));
}

/** A device's voice socket, closed when its test ends. */
export class Handset {
  readonly socket: Socket<VoiceServerMessages<Buffer>, VoiceClientMessages<Buffer>>;
  /** Every message as it came, without the function that acknowledges a frame. */
  readonly wire: unknown[][] = [];
  lines: readonly VoiceLine[] = [];
  /** While this is a list, acknowledgements wait in it, as on a link that has stalled. */
  stalled: (() => void)[] | null = null;
  #heard: string[] = [];

  constructor({ url, token }: Identity, options: Partial<ManagerOptions>) {
    const settings = { path: VOICE_PATH, forceNew: true, reconnection: false, transports: ['websocket'] };
    this.socket = io(url, { ...settings, ...options, auth: { token } });
    this.socket.onAny((...message) => this.wire.push(message.filter((part) => typeof part !== 'function')));
    this.socket.on('lines', (lines) => (this.lines = lines));
    this.socket.on('frame', (channel, voice, frame, received) => {
      this.#heard.push(`${channel} ${voice} ${frame.toString().trim()}`);
      if (this.stalled) this.stalled.push(received);
      else received();
    });
    onTestFinished(() => void this.socket.close());
  }

  /** Resolves with its first lines, or rejects with the reason for the refusal. */
  static async open(identity: Identity, options: Partial<ManagerOptions> = {}) {
    const handset = new Handset(identity, options);
    await new Promise((resolve, reject) => handset.socket.once('lines', resolve).once('connect_error', reject));
    return handset;
  }

  async send(frame: unknown) {
    await this.socket.emitWithAck('frame', frame as Buffer);
  }

  /** Round trips that carry nothing: all sent before the first has been dealt with by the time of the second. */
  async settle() {
    await this.send(null);
    await this.send(null);
    return this;
  }

  async signal(...message: ['talk' | 'listen', string | null] | ['address' | 'deaf', boolean]) {
    this.socket.emit(message[0] as 'talk', message[1] as string);
    await this.settle();
  }

  /** Presses the button, says one frame, and lets go. */
  async say(channel: string, word: string) {
    this.socket.emit('talk', channel);
    this.socket.emit('frame', frameOf(word), () => null);
    await this.signal('talk', null);
  }

  /** What has come since the last call, each as `channel voice word`. */
  async heard() {
    await this.settle();
    return this.#heard.splice(0);
  }

  gone() {
    return new Promise((resolve) => (this.socket.connected ? this.socket.once('disconnect', resolve) : resolve(null)));
  }
}
