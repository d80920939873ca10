import { useCallback, useSyncExternalStore } from 'react';

const PREFIX = 'plancia.';
/** Holds this visit's values too, since a browser may refuse storage. */
const known = new Map<string, string>();
const watchers = new Set<() => void>();

/** What this device remembers under `key`, or the empty string. */
export function recall(key: string): string {
  try {
    return known.get(key) ?? localStorage.getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

export function remember(key: string, text: string): void {
  known.set(key, text);
  for (const notify of watchers) notify();
  try {
    if (text === '') localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    // It lasts until the next reload.
  }
}

/** Forgets the start of what is kept under `key`, once it is sent. Whatever was typed in the meantime stays. */
export function forgetSent(key: string, sent: string): void {
  if (recall(key).startsWith(sent)) remember(key, recall(key).slice(sent.length));
}

export function rememberedKeys(): string[] {
  try {
    return Object.keys(localStorage).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Goes in the key of whatever is kept for one seat or one game, such as half-typed text. */
export function tagOf(token: string): string {
  return token.slice(-8);
}

export function dutiesKey(token: string): string {
  return `duties.${tagOf(token)}`;
}

/** Set while a game with no Master has yet to show its code to the friends that it was planned for. */
export function friendsKey(token: string): string {
  return `friends.${tagOf(token)}`;
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

/** Text that survives updates and reloads. Set it to the empty string to forget it. */
export function useRemembered(key: string): readonly [string, (text: string) => void] {
  return [useSyncExternalStore(watch, () => recall(key)), useCallback((text: string) => remember(key, text), [key])];
}

const HOST = 'host';
/** For a browser that refuses storage. */
let hostsToken = '';

// Earlier releases kept the host's token for good, on every device that had opened a game.
remember(HOST, '');

/** The host's token, if this tab was opened with it, or the empty string. No other tab can read it. */
export function hostToken(): string {
  try {
    return sessionStorage.getItem(PREFIX + HOST) ?? hostsToken;
  } catch {
    return hostsToken;
  }
}

export function keepHostToken(token: string): void {
  hostsToken = token;
  try {
    sessionStorage.setItem(PREFIX + HOST, token);
  } catch {
    // It lasts until the next reload.
  }
}
