const PATIENCE_MS = 10_000;
/** The second reload in a row waits this long, and each after it twice as long as the last. */
const FIRST_GAP_MS = 4000;
/** A page that has had no trouble for so long begins its count again. */
const WELL_AFTER_MS = 60_000;

/** Kept as the window's name, which outlasts a reload even where the browser refuses storage. */
const COUNT = /^plancia-reloads-(\d+)$/;
const holds = new Set<() => boolean>();
/** Several files may be missing at once, and only the first reloads. */
let reloadedAt = 0;
let wellAgain: ReturnType<typeof setTimeout> | undefined;

export function reloadsInARow(): number {
  return Number(COUNT.exec(window.name)?.[1] ?? 0);
}

/** Called as the page starts, and at each trouble. */
export function restartWellness(isBlank: () => boolean): void {
  clearTimeout(wellAgain);
  wellAgain = setTimeout(() => isBlank() || (window.name = ''), WELL_AFTER_MS);
}

export function holdReloadsWhile(wouldLoseWork: () => boolean): void {
  holds.add(wouldLoseWork);
}

export function laptopAnswers(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  // A redirect is the sign-in page of some other Wi-Fi.
  return fetch(location.pathname, { method: 'HEAD', cache: 'no-store', redirect: 'error', signal }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Only just after the laptop has answered: the browser's own error page would never try again. */
export function reloadIfDue(): boolean {
  const count = reloadsInARow();
  const tooSoon = count > 0 && performance.now() - reloadedAt < FIRST_GAP_MS * 2 ** (count - 1);
  if (tooSoon || [...holds].some((holding) => holding())) return false;
  reloadedAt = performance.now();
  window.name = `plancia-reloads-${count + 1}`;
  location.reload();
  return true;
}
