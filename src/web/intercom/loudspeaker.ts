import { SAMPLE_RATE } from '../../protocol/voice.ts';
import { loadTranslation } from '../client/language.ts';
import { toast } from '../ui/Toasts.tsx';
import { type Decoder, newDecoder } from './codec.ts';

/** Speech starts this late, so that a frame held up on the Wi-Fi leaves no gap. */
const HEAD_START_SECONDS = 0.15;
const MOST_DELAY_SECONDS = 1;

/** `endsAt` is when what it has said so far will have been played. */
type Voice = { readonly decoder: Promise<Decoder | null>; endsAt: number };

/** Plays frames as they come. It needs no worklet, so it works on plain HTTP too. */
export class Loudspeaker {
  #context: AudioContext | null = null;
  #wanted = false;
  #spare: Voice['decoder'] | null = null;
  readonly #voices = new Map<string, Voice>();
  readonly #onReady: (ready: boolean) => void;

  /** It is not ready while it rests, or while the browser is waiting for a tap. */
  constructor(closed: AbortSignal, onReady: (ready: boolean) => void) {
    this.#onReady = onReady;
    // A browser lets sound begin only in a tap, and takes it back after a sleep.
    for (const gesture of ['pointerup', 'click', 'keydown']) {
      addEventListener(gesture, () => (this.#wanted || !this.#context) && this.#wake(), {
        capture: true,
        signal: closed,
      });
    }
    closed.addEventListener('abort', () => void this.#context?.close());
  }

  #newContext(): AudioContext {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    context.addEventListener('statechange', () => this.#onReady(context.state === 'running'));
    return context;
  }

  #wake(): void {
    const context = (this.#context ??= this.#newContext());
    // It fails only if the context has been closed meanwhile.
    context
      .resume()
      .then(() => (this.#wanted ? undefined : context.suspend()))
      .catch(() => null);
  }

  /** Fetches the codec, so that no first word waits for it, and no order behind it. */
  prepare(): void {
    this.#spare ??= decoderOrNone();
  }

  /** It rests while no channel is open, for the battery's sake. */
  want(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#voices.clear();
    this.#wake();
  }

  async play(name: string, frame: ArrayBuffer): Promise<void> {
    const voice = this.#voices.get(name) ?? this.#newVoice(name);
    const sound = (await voice.decoder)?.decode(frame);
    const context = this.#context;
    if (!sound?.length || context?.state !== 'running') return;
    if (voice.endsAt > context.currentTime + MOST_DELAY_SECONDS) return;
    const buffer = context.createBuffer(1, sound.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(sound);
    const source = new AudioBufferSourceNode(context, { buffer });
    const start = voice.endsAt > context.currentTime ? voice.endsAt : context.currentTime + HEAD_START_SECONDS;
    source.connect(context.destination);
    source.start(start);
    voice.endsAt = start + buffer.duration;
  }

  #newVoice(name: string): Voice {
    const voice = { decoder: this.#spare ?? decoderOrNone(), endsAt: 0 };
    this.#spare = null;
    this.#voices.set(name, voice);
    void sayIfUnplayable(voice);
    return voice;
  }
}

async function sayIfUnplayable({ decoder }: Voice): Promise<void> {
  if (!(await decoder)) toast((await loadTranslation('bridge'))('intercom.unplayable'), 'warn');
}

/** The game goes on without one, and nobody need know until there is something to hear. */
function decoderOrNone(): Voice['decoder'] {
  return newDecoder().catch(() => null);
}
