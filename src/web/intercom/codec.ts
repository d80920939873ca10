import { BITS_A_SECOND, FRAME_BYTES, PACKET_BYTES, PACKET_SAMPLES, SAMPLE_RATE } from '../../protocol/voice.ts';
import { insistOn } from '../start/insist.ts';

// Two builds of libopus, each fetched when it is wanted: most devices only listen, and the decoder is far the smaller.

export type Encoder = Readonly<{ encode: (sound: Float32Array) => ArrayBuffer; free: () => void }>;
export type Decoder = Readonly<{ decode: (frame: ArrayBuffer) => Float32Array }>;

/** Half of the most, which spares an old phone. */
const COMPLEXITY = 5;
const START_MS = 10_000;
const PACKETS = Array.from({ length: FRAME_BYTES / PACKET_BYTES }, (_, n) => n);

export async function newEncoder(closed: AbortSignal): Promise<Encoder> {
  const { Application, createEncoder, Signal } = await insistOn(() => import('libopus-wasm'), closed);
  const opus = await createEncoder({
    application: Application.Voip,
    signal: Signal.Voice,
    channels: 1,
    sampleRate: SAMPLE_RATE,
    frameSize: PACKET_SAMPLES,
    bitrate: BITS_A_SECOND,
    vbr: false,
    complexity: COMPLEXITY,
  });
  return {
    encode(sound) {
      const frame = new Uint8Array(FRAME_BYTES);
      for (const n of PACKETS) {
        frame.set(opus.encodeFloat(sound.subarray(n * PACKET_SAMPLES, (n + 1) * PACKET_SAMPLES)), n * PACKET_BYTES);
      }
      return frame.buffer;
    },
    free: () => opus.free(),
  };
}

/** It has a memory of its own, which goes when it does. What is not Opus decodes to no sound at all. */
export async function newDecoder(): Promise<Decoder> {
  // Not insisted on, which could reload the page of somebody who has not asked for voice.
  const { OpusDecoder } = await import('opus-decoder');
  const opus = new OpusDecoder({ channels: 1, sampleRate: SAMPLE_RATE });
  // Where WebAssembly is refused, as in Safari 15, it never says so.
  await Promise.race([opus.ready, new Promise((_, fail) => setTimeout(fail, START_MS))]);
  return {
    decode(frame) {
      const packets = PACKETS.map((n) => new Uint8Array(frame, n * PACKET_BYTES, PACKET_BYTES));
      return opus.decodeFrames(packets).channelData[0] ?? new Float32Array();
    },
  };
}
