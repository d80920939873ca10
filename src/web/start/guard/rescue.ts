import { startNotices } from './notices.ts';
import { holdReloadsWhile, laptopAnswers, reloadIfDue, reloadsInARow, restartWellness } from './reloads.ts';

export type Rescue = Readonly<{
  /** What `load` gives, however many tries that takes. It stays pending for ever once `signal` is aborted. */
  fetch: <T>(load: () => Promise<T>, signal?: AbortSignal) => Promise<T>;
  /** After an error has emptied the page. */
  redraw: (draw: () => void) => void;
  /** For a file that a press asked for in vain. If the laptop answers, only a reload will bring it. False if none began. */
  reload: () => Promise<boolean>;
  holdReloadsWhile: typeof holdReloadsWhile;
}>;

declare global {
  interface Window {
    /** Absent in a browser that is too old, and in an exported debrief. */
    rescue?: Rescue;
  }
}

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 5000;
/** A failure that comes so long after the last is a new one. */
const UNRELATED_AFTER_MS = 30_000;
/** A blank page to which no file has come for so long is stuck. It doubles with each reload, so a slow link gets through. */
const STUCK_AFTER_MS = 45_000;

function never(): Promise<never> {
  return new Promise(() => {});
}

/** Fetches a script or a style sheet again, in the place of the tag that failed. */
function fetchAgain(tag: Element): Promise<unknown> {
  // Not a clone, which would count as a script that has already run.
  const again = document.createElement(tag.localName);
  for (const { name, value } of tag.attributes) again.setAttribute(name, value);
  again.dataset.again = '';
  tag.after(again);
  return new Promise((resolve, reject) => {
    again.addEventListener('load', resolve);
    again.addEventListener('error', () => {
      again.remove();
      reject(new Error(`Could not fetch ${tag.outerHTML}`));
    });
  });
}

/**
 * Whatever fails is first tried again in place, which keeps what is on the screen and the leave to make sounds. If it
 * fails twice though the laptop answers, the page reloads: the laptop may hold a new build, and some browsers never ask
 * a second time for a script that failed.
 */
export function startRescue(): Rescue | undefined {
  const [root, board] = [document.querySelector('#root'), document.querySelector<HTMLElement>('#notice')];
  if (!root || !board) return undefined;
  const { isBlank, tell } = startNotices(root, board);
  const styles: Promise<unknown>[] = [];
  let stuck: ReturnType<typeof setTimeout> | undefined;
  let running = false;

  /** Makes the function to call after each failure of one thing. It resolves when it is time for the next try. */
  function backOff(): () => Promise<void> {
    let [failures, answered, triedAt] = [0, false, 0];
    return async () => {
      if (performance.now() - triedAt > UNRELATED_AFTER_MS) [failures, answered] = [0, false];
      restartWellness(isBlank);
      const answers = await laptopAnswers();
      if (answers && answered) reloadIfDue();
      answered = answers;
      await new Promise((resolve) => setTimeout(resolve, Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS)));
      triedAt = performance.now();
    };
  }

  async function insist<T>(load: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const pause = backOff();
    let notice: ReturnType<typeof tell> | undefined;
    signal?.addEventListener('abort', () => notice?.over());
    for (;;) {
      const [tried] = await Promise.allSettled([load()]);
      if (signal?.aborted) return never();
      if (tried.status === 'fulfilled') {
        notice?.over();
        return tried.value;
      }
      console.error(tried.reason);
      notice ??= tell('missing');
      await pause();
    }
  }

  const reload = async (): Promise<boolean> => (await laptopAnswers()) && reloadIfDue();

  function watchProgress(): void {
    clearTimeout(stuck);
    stuck = setTimeout(() => isBlank() && void reload().then(watchProgress), STUCK_AFTER_MS * 2 ** reloadsInARow());
  }

  async function retryStart(): Promise<void> {
    tell('broken');
    for (const pause = backOff(); ;) await pause();
  }

  addEventListener(
    'error',
    (event) => {
      const { target, filename } = event;
      if (target instanceof Element) {
        // The page's own tags. Those that come with a chunk are in the head, and fail its import.
        if (!target.matches('body > :is(script, link[rel=stylesheet]):not([data-again])')) return;
        const fetched = insist(() => fetchAgain(target));
        if (target.matches('link')) styles.push(fetched);
      } else if (!running && filename?.startsWith(`${location.origin}/assets/`)) void retryStart();
    },
    { capture: true },
  );
  new PerformanceObserver(watchProgress).observe({ type: 'resource' });
  watchProgress();
  restartWellness(isBlank);

  const pauseDrawing = backOff();
  return {
    async fetch(load, signal) {
      running = true;
      watchProgress();
      const loaded = await insist(load, signal);
      await Promise.all(styles);
      return signal?.aborted ? never() : loaded;
    },
    redraw(draw) {
      const notice = tell('broken');
      void pauseDrawing().then(notice.over).then(draw);
    },
    reload,
    holdReloadsWhile,
  };
}
