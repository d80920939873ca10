import { recall, useRemembered } from './storage.ts';

/** A tone that starts `at` seconds in and glides between two pitches, in hertz. */
type Tone = readonly [at: number, seconds: number, from: number, to: number];
type Signal = Readonly<{ wave: OscillatorType; volume: number; tones: readonly Tone[]; buzz: number[] }>;

const SIGNALS = {
  call: {
    wave: 'sawtooth',
    volume: 0.5,
    tones: [
      [0, 0.42, 440, 880],
      [0.5, 0.42, 440, 880],
      [1, 0.6, 440, 990],
    ],
    buzz: [400, 100, 400, 100, 600],
  },
  /** One for each of the last ten seconds. */
  tick: { wave: 'square', volume: 0.18, tones: [[0, 0.07, 1320, 1320]], buzz: [30] },
  hit: {
    wave: 'sawtooth',
    volume: 0.7,
    tones: [
      [0, 0.5, 320, 45],
      [0.04, 0.6, 210, 35],
    ],
    buzz: [250, 50, 120],
  },
  hail: {
    wave: 'sine',
    volume: 0.5,
    tones: [
      [0, 0.12, 1175, 1175],
      [0.16, 0.12, 1568, 1568],
      [0.32, 0.24, 1175, 1175],
    ],
    buzz: [80, 80, 80],
  },
  go: {
    wave: 'triangle',
    volume: 0.7,
    tones: [
      [0, 0.16, 659, 659],
      [0.18, 0.4, 988, 988],
    ],
    buzz: [100, 60, 250],
  },
  stop: {
    wave: 'triangle',
    volume: 0.7,
    tones: [
      [0, 0.16, 988, 988],
      [0.18, 0.4, 494, 494],
    ],
    buzz: [300],
  },
} as const satisfies Record<string, Signal>;

export type Sound = keyof typeof SIGNALS;

const MUTED = 'muted';
const FADE_SECONDS = 0.02;

let audio: AudioContext | null = null;

/** A browser lets sound begin only in a tap, and takes it back after a sleep, so every tap renews it. */
function unlock(): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}
for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, unlock, { capture: true });

function sing(context: AudioContext, { wave, volume, tones }: Signal): void {
  for (const [at, seconds, from, to] of tones) {
    const start = context.currentTime + at;
    const end = start + seconds;
    const voice = new OscillatorNode(context, { type: wave });
    const loudness = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + FADE_SECONDS);
    loudness.gain.setValueAtTime(volume, end - FADE_SECONDS).linearRampToValueAtTime(0, end);
    voice.connect(loudness).connect(context.destination);
    voice.start(start);
    voice.stop(end);
  }
}

/** Sounds and vibrates. A muted device still vibrates. */
export function play(sound: Sound): void {
  if (!audio) return;
  const signal: Signal = SIGNALS[sound];
  if ('vibrate' in navigator) navigator.vibrate(signal.buzz);
  if (recall(MUTED) === '') sing(audio, signal);
}

export function useMuted(): readonly [boolean, (muted: boolean) => void] {
  const [muted, setMuted] = useRemembered(MUTED);
  return [muted !== '', (on) => setMuted(on ? 'yes' : '')];
}
