import { SAMPLE_RATE } from '../../protocol/voice.ts';

/** Speech starts this late, so that a frame held up on the Wi-Fi leaves no gap. */
const HEAD_START_SECONDS = 0.15;
const MOST_DELAY_SECONDS = 1;
const LOUDEST = 0x8000;

/** Plays frames as they come. It needs no worklet, so it works on plain HTTP too. */
export class Loudspeaker {
  #context: AudioContext | null = null;
  #wanted = false;
  /** For each voice, when what it has said so far will have been played. */
  readonly #endsAt = new Map<string, number>();

  constructor(closed: AbortSignal) {
    // A browser lets sound begin only in a tap, and takes it back after a sleep.
    for (const gesture of ['pointerup', 'click', 'keydown']) {
      addEventListener(gesture, () => (this.#wanted || !this.#context) && this.#wake(), {
        capture: true,
        signal: closed,
      });
    }
    closed.addEventListener('abort', () => void this.#context?.close());
  }

  #wake(): void {
    const context = (this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE }));
    // It fails only if the context has been closed meanwhile.
    context
      .resume()
      .then(() => (this.#wanted ? undefined : context.suspend()))
      .catch(() => null);
  }

  /** It rests while no channel is open, for the battery's sake. */
  want(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#wake();
  }

  /** False while the browser is waiting for a tap. */
  play(voice: string, frame: ArrayBuffer): boolean {
    const context = this.#context;
    if (context?.state !== 'running') return false;
    const endsAt = this.#endsAt.get(voice) ?? 0;
    if (endsAt > context.currentTime + MOST_DELAY_SECONDS) return true;
    const samples = Float32Array.from(new Int16Array(frame), (sample) => sample / LOUDEST);
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    const start = endsAt > context.currentTime ? endsAt : context.currentTime + HEAD_START_SECONDS;
    source.connect(context.destination);
    source.start(start);
    this.#endsAt.set(voice, start + buffer.duration);
    return true;
  }
}
