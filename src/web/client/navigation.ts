import { useSyncExternalStore } from 'react';
import { currentEntry, pushEntry, replaceEntry } from './history-entry.ts';
import { hostToken, keepHostToken, remember } from './storage.ts';

/** Where the seat that this device last took is remembered. */
export const SEAT = 'seat';
const HOSTS_PAGES: ReadonlySet<string> = new Set(['/host', '/editor']);

function watch(notify: () => void): () => void {
  addEventListener('popstate', notify);
  return () => removeEventListener('popstate', notify);
}

/** The page's token, or a room's code. */
export function secret(): string {
  return HOSTS_PAGES.has(location.pathname) ? hostToken() : currentEntry().secret;
}

/** The host's token stays out of the tab's history, from which it could never be taken back. */
function keep(text: string): void {
  const hosts = HOSTS_PAGES.has(location.pathname);
  if (hosts) keepHostToken(text);
  replaceEntry({ ...currentEntry(), secret: hosts ? '' : text });
}

/** A secret arrives in the fragment, which no request carries. It leaves the address bar, and still survives a reload. */
function hideSecret(): void {
  if (location.hash.length > 1) keep(location.hash.slice(1));
}

hideSecret();
addEventListener('popstate', hideSecret);

export function usePlace(): Readonly<{ path: string; secret: string }> {
  return { path: useSyncExternalStore(watch, () => location.pathname), secret: useSyncExternalStore(watch, secret) };
}

export function replaceSecret(text: string): void {
  keep(text);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Changes page without a reload, which would take back the browser's leave to make sounds. */
export function navigate(address: string): void {
  const [path, text = ''] = address.split('#');
  // The page that is left keeps one entry, however many it had.
  (currentEntry().upper ? replaceEntry : pushEntry)({ secret: text }, path);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** As `navigate`, with no way back to the page that is left. */
export function replacePlace(path: string, text: string): void {
  replaceEntry({ ...currentEntry(), secret: text }, path);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Goes to a seat's bridge, which the join page will offer again if the tab is closed. */
export function takeSeat(token: string): void {
  remember(SEAT, token);
  navigate(`/bridge#${token}`);
}

/** A device that plays is a player's: only the laptop itself keeps the way back to the host's page. */
export function playSolo(token: string, onLaptop: boolean): void {
  if (!onLaptop) keepHostToken('');
  takeSeat(token);
}
