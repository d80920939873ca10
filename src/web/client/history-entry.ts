/**
 * What a page keeps in the tab's history. One that keeps Back for itself has two entries, with the same `pair`, and
 * lives in the `upper`.
 */
export type Entry = Readonly<{ secret: string; pair?: number; upper?: boolean }>;

function isEntry(state: unknown): state is Entry {
  return typeof state === 'object' && state !== null && 'secret' in state;
}

export function currentEntry(): Entry {
  const state: unknown = history.state;
  if (isEntry(state)) return state;
  return { secret: typeof state === 'string' ? state : '' };
}

export function replaceEntry(entry: Entry, path: string = location.pathname): void {
  history.replaceState(entry, '', path);
}

export function pushEntry(entry: Entry, path: string = location.pathname): void {
  history.pushState(entry, '', path);
}
