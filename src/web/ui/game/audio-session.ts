// An iPhone's silent switch mutes a page unless it says that it plays media, and a page that says only so has no
// microphone.
let microphones = 0;

export function declareAudio(): void {
  if (!('audioSession' in navigator) || !(navigator.audioSession instanceof Object)) return;
  Object.assign(navigator.audioSession, { type: microphones > 0 ? 'play-and-record' : 'playback' });
}

/** To be called before the microphone is asked for. */
export function declareMicrophone(closed: AbortSignal): void {
  microphones += 1;
  declareAudio();
  closed.addEventListener('abort', () => {
    microphones -= 1;
    declareAudio();
  });
}
