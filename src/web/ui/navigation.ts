import { useSyncExternalStore } from 'react';
import { recall, remember } from './storage.ts';

function watch(notify: () => void): () => void {
  addEventListener('popstate', notify);
  return () => removeEventListener('popstate', notify);
}

function secret(): string {
  const hidden: unknown = history.state;
  return location.hash.slice(1) || (typeof hidden === 'string' ? hidden : '');
}

/** A page's secret, a token or a room's code, travels in the fragment, which no request carries. */
export function usePlace(): Readonly<{ path: string; secret: string }> {
  return { path: useSyncExternalStore(watch, () => location.pathname), secret: useSyncExternalStore(watch, secret) };
}

/** Changes page without a reload, which would take back the browser's leave to make sounds. */
export function navigate(address: string): void {
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Takes the secret out of the address bar, where onlookers could read it. It still survives a reload. */
export function hideSecret(): void {
  history.replaceState(secret(), '', location.pathname);
}

const HOST = 'host';

/** The device that opens a game keeps the way back. */
export function leaveHostPage(hostToken: string, page: 'bridge' | 'master', token: string): void {
  remember(HOST, hostToken);
  navigate(`/${page}#${token}`);
}

/** Null on any device but the host's. */
export function hostPage(): string | null {
  return recall(HOST) ? `/host#${recall(HOST)}` : null;
}
