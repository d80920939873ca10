/** Voice has a socket of its own, so that no update waits behind it. Its `auth` is `{token}`: a seat's or the Master's. */
export const VOICE_PATH = '/voice';

/** Mono Opus at a constant rate, so that the size of a frame tells nothing of what is said. */
export const SAMPLE_RATE = 16_000;
export const BITS_A_SECOND = 12_000;
const PACKET_MS = 60;
export const PACKET_SAMPLES: number = (SAMPLE_RATE * PACKET_MS) / 1000;
export const PACKET_BYTES: number = (BITS_A_SECOND * PACKET_MS) / 8000;
/** A frame is two packets, one after the other: the headers of each message cost the Wi-Fi more than its sound does. */
export const FRAME_SAMPLES: number = 2 * PACKET_SAMPLES;
export const FRAME_BYTES: number = 2 * PACKET_BYTES;
/** With this many frames unacknowledged a sender drops the next, since late speech is worse than a gap. */
export const MOST_FRAMES_UNDER_WAY = 6;

/** The channel on which the Master addresses every room. */
export const ALL_ROOMS = 'all';
/** All that a room learns of whoever talks to it: an officer, or the Master for a ship with nobody aboard. */
export const FAR_END = 'far';

/** POST /api/intercom (a seat or the Master) turns HTTPS on. */
export type SecurePort = Readonly<{ port: number }>;

/** An open channel, under the id that it has in this device's view. */
export type VoiceLine = Readonly<{
  channel: string;
  mayTalk: boolean;
  /** The Master is listening in. */
  overheard: boolean;
  /** Who is talking from elsewhere: for a room `FAR_END`, for the Master ships' ids. */
  voices: readonly string[];
  /** Which seat of this room is talking. */
  seat: string | null;
}>;

export type VoiceServerMessages<Frame> = {
  /** On connecting, and at each change. */
  lines: (lines: readonly VoiceLine[]) => void;
  /** Some device has turned voice on, so it is worth getting ready to play it. */
  inUse: () => void;
  frame: (channel: string, voice: string, frame: Frame, received: () => void) => void;
};

export type VoiceClientMessages<Frame> = {
  /** Presses the button on a line, or with null lets it go. */
  talk: (channel: string | null) => void;
  frame: (frame: Frame, received: () => void) => void;
  /** A device that is muted, or may not play sound yet, is sent no frames. */
  deaf: (deaf: boolean) => void;
  /** The Master listens in on a channel between two rooms, or with null on none. */
  listen: (channel: string | null) => void;
  /** The Master's go and stop on `ALL_ROOMS`. */
  address: (go: boolean) => void;
};
