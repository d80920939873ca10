// Each engine has its own idea of a film that is worth a lit screen. Chrome's fills a fifth of the page, Firefox's has
// a sound track, and Safari's is neither muted nor looped. So this one is still, silent, as large as the page and wound
// back by hand. It was made with:
//   ffmpeg -f lavfi -i color=c=0x050a14:s=64x64:r=1/2 -f lavfi -i anullsrc=r=22050:cl=mono -t 12 -c:v libx264
//     -profile:v baseline -pix_fmt yuv420p -c:a aac -b:a 8k -movflags +faststart still.mp4
import still from './still.mp4';
import './film.css';

const REWIND_AT_SECONDS = 8;

let film: HTMLVideoElement | null = null;

function load(): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), {
    className: 'awake-film',
    src: still,
    muted: true,
    playsInline: true,
    disablePictureInPicture: true,
    disableRemotePlayback: true,
    tabIndex: -1,
  });
  video.setAttribute('aria-hidden', 'true');
  video.addEventListener('timeupdate', () => {
    if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
  });
  return document.body.appendChild(video);
}

export function playFilm(inTap = false): void {
  // One that failed to download is fetched again.
  if (film?.error) stopFilm();
  film ??= load();
  // Only in Safari, where that takes a tap: elsewhere even silence would stop the music that the device is playing.
  if ('audioSession' in navigator && inTap) film.muted = false;
  // If it is refused, the next tap tries again.
  if (film.paused) film.play().catch(() => null);
}

export function stopFilm(): void {
  film?.pause();
  film?.remove();
  film = null;
}
