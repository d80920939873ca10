import { useSyncExternalStore } from 'react';
import { recall, useRemembered } from '../../client/storage.ts';
import { declareAudio } from './audio-session.ts';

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
  /** The call is near. */
  soon: {
    wave: 'sine',
    volume: 0.45,
    tones: [
      [0, 0.2, 440, 440],
      [0.28, 0.3, 587, 587],
    ],
    buzz: [150, 100, 150],
  },
  /** A sealed order has gone by itself, so the next can be planned. */
  done: {
    wave: 'triangle',
    volume: 0.6,
    tones: [
      [0, 0.12, 523, 523],
      [0.13, 0.12, 659, 659],
      [0.26, 0.35, 784, 784],
    ],
    buzz: [60, 60, 60, 60, 200],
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
  volley: {
    wave: 'square',
    volume: 0.25,
    tones: [
      [0, 0.14, 1800, 300],
      [0.16, 0.14, 1800, 300],
    ],
    buzz: [40, 120, 40],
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
const GAP_SECONDS = 0.15;

/** Sound takes a moment to start after the tap that allows it. Anything older is no longer news. */
const STALE_MS = 1000;

let audio: AudioContext | null = null;
/** Those that have yet to end. */
const voices = new Set<OscillatorNode>();
/** The last that was asked for while there was no sound. */
let held: Readonly<{ signals: readonly Signal[]; at: number }> | null = null;
/** Whether a tap has been tried since sound was lost. On a device with no loudspeaker, none will help. */
let tried = false;
const changes = new EventTarget();

function onStateChange(): void {
  // A suspended context keeps whatever it was playing for later.
  if (audio?.state !== 'running') for (const voice of voices) voice.stop();
  else if (held && Date.now() - held.at < STALE_MS) singAll(audio, held.signals);
  held = null;
  tried = false;
  changes.dispatchEvent(new Event('change'));
}

function resume(): void {
  if (audio && audio.state !== 'running') audio.resume().catch(() => null);
}

/** A browser lets sound begin only in a tap, and takes it back after a sleep, so every tap renews it. */
function unlock({ type }: Event): void {
  if (!audio) {
    declareAudio();
    audio = new AudioContext();
    audio.addEventListener('statechange', onStateChange);
  }
  resume();
  tried ||= type === 'click';
  changes.dispatchEvent(new Event('change'));
}
for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, unlock, { capture: true });
addEventListener('visibilitychange', () => !document.hidden && resume());

/** Returns when, on the context's clock, the signal will be over. */
function sing(context: AudioContext, { wave, volume, tones }: Signal, begin: number): number {
  for (const [at, seconds, from, to] of tones) {
    const start = begin + at;
    const end = start + seconds;
    const voice = new OscillatorNode(context, { type: wave });
    const loudness = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + FADE_SECONDS);
    loudness.gain.setValueAtTime(volume, end - FADE_SECONDS).linearRampToValueAtTime(0, end);
    voice.connect(loudness).connect(context.destination);
    voice.start(start);
    voice.stop(end);
    voices.add(voice);
    voice.addEventListener('ended', () => voices.delete(voice));
  }
  return begin + Math.max(...tones.map(([at, seconds]) => at + seconds));
}

function singAll(context: AudioContext, signals: readonly Signal[]): void {
  let begin = context.currentTime;
  for (const signal of signals) begin = sing(context, signal, begin) + GAP_SECONDS;
}

/** Sounds each in turn, so that they can be told apart, and vibrates for the last. A muted device still vibrates. */
export function play(...sounds: readonly Sound[]): void {
  const signals = sounds.map((sound): Signal => SIGNALS[sound]);
  const last = signals.at(-1);
  if (!audio || !last) return;
  if ('vibrate' in navigator) navigator.vibrate(last.buzz);
  if (recall(MUTED) !== '') return;
  if (audio.state === 'running') singAll(audio, signals);
  else held = { signals, at: Date.now() };
}

function watch(notify: () => void): () => void {
  changes.addEventListener('change', notify);
  return () => changes.removeEventListener('change', notify);
}

/** Whether the browser wants a tap before it will sound, as it does after a reload. Never on a muted device. */
export function useSoundBlocked(): boolean {
  const [muted] = useMuted();
  return useSyncExternalStore(watch, () => audio?.state !== 'running' && !tried) && !muted;
}

export function useMuted(): readonly [boolean, (muted: boolean) => void] {
  const [muted, setMuted] = useRemembered(MUTED);
  return [muted !== '', (on) => setMuted(on ? 'yes' : '')];
}
