import { FRAME_SAMPLES, SAMPLE_RATE } from '../../protocol/voice.ts';

// An audio worklet's globals, which TypeScript's libraries leave out.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: typeof Capture): void;

/** Averages the microphone down to frames, since not every browser lets it feed a context at another rate. */
class Capture extends AudioWorkletProcessor {
  #frame = new Float32Array(FRAME_SAMPLES);
  #filled = 0;
  #sum = 0;
  #count = 0;
  #due = 0;

  process([[samples = []] = []]: readonly (readonly Iterable<number>[])[]): boolean {
    for (const sample of samples) {
      this.#sum += sample;
      this.#count++;
      this.#due += SAMPLE_RATE;
      if (this.#due < sampleRate) continue;
      // A headset may run slower than the frames do.
      for (; this.#due >= sampleRate; this.#due -= sampleRate) this.#put(this.#sum / this.#count);
      this.#sum = this.#count = 0;
    }
    return true;
  }

  #put(sample: number): void {
    this.#frame[this.#filled++] = sample;
    if (this.#filled < FRAME_SAMPLES) return;
    this.port.postMessage(this.#frame, [this.#frame.buffer]);
    this.#frame = new Float32Array(FRAME_SAMPLES);
    this.#filled = 0;
  }
}

registerProcessor('capture', Capture);
