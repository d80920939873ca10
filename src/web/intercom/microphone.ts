import { loadTranslation } from '../client/language.ts';
import { declareMicrophone } from '../ui/game/audio-session.ts';
import type { Tone } from '../ui/Notice.tsx';
import { toast } from '../ui/Toasts.tsx';
// oxlint-disable-next-line import/default -- Vite builds the worklet apart, and this is its address
import captureUrl from './capture.worklet.ts?worker&url';
import { newEncoder } from './codec.ts';

const TROUBLES: Readonly<Record<string, 'denied' | 'missing'>> = {
  NotAllowedError: 'denied',
  NotFoundError: 'missing',
};

/** On plain HTTP there is none, except on the laptop itself. */
export const CAN_TALK: boolean = isSecureContext;

async function capture(closed: AbortSignal, onFrame: (frame: ArrayBuffer) => void, onLost: () => void): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: true } });
  const context = new AudioContext();
  const close = (): void => {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  if (closed.aborted) return close();
  closed.addEventListener('abort', close);
  for (const track of stream.getTracks()) track.addEventListener('ended', onLost);
  // Some browsers hold a new context back until a tap has ended.
  addEventListener('pointerup', () => void context.resume(), { capture: true, signal: closed });
  const [encoder] = await Promise.all([newEncoder(closed), context.audioWorklet.addModule(captureUrl)]);
  if (closed.aborted) return encoder.free();
  closed.addEventListener('abort', encoder.free);
  const worklet = new AudioWorkletNode(context, 'capture');
  worklet.port.addEventListener('message', ({ data }: MessageEvent<Float32Array>) => onFrame(encoder.encode(data)), {
    signal: closed,
  });
  worklet.port.start();
  // It puts out silence, but Safari runs only what leads to the loudspeaker.
  context.createMediaStreamSource(stream).connect(worklet).connect(context.destination);
}

async function tell(outcome: 'denied' | 'missing' | 'failed' | 'ready', tone: Tone): Promise<void> {
  const t = await loadTranslation('bridge');
  toast(t(`intercom.microphone.${outcome}`), tone);
}

/** Sends frames until the returned function is called. If it cannot, it says why and calls `onLost`. */
export function openMicrophone(onFrame: (frame: ArrayBuffer) => void, onLost: () => void): () => void {
  const closing = new AbortController();
  const fail = (error?: unknown): void => {
    if (closing.signal.aborted) return;
    closing.abort();
    void tell((error instanceof Error && TROUBLES[error.name]) || 'failed', 'warn');
    onLost();
  };
  declareMicrophone(closing.signal);
  capture(closing.signal, onFrame, fail).catch(fail);
  return () => closing.abort();
}

/** Has the browser ask its question now, rather than in the middle of a call. */
export function checkMicrophone(): void {
  const close = openMicrophone(
    () => {
      close();
      void tell('ready', 'good');
    },
    () => null,
  );
}
