import { useCallback, useEffect, useRef, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientMessages, Handshake, ServerMessages, Update } from '../../protocol/api.ts';
import type { DraftEdit } from '../../rules/draft.ts';
import type { LogEvent } from '../../views/types.ts';
import { offline, type Problem } from './http.ts';
import { useLanguage } from './language.ts';

type Heard<View> = Readonly<{
  view: View | null;
  /** `performance.now()` as the view arrived, which its clock counts down from. */
  viewAt: number;
  log: readonly LogEvent[];
  seat: string | null;
  connected: boolean;
  /** Why no more will come: the token was never good, or the Master has taken the seat away. */
  ended: 'refused' | 'revoked' | null;
}>;

export type Live<View> = Heard<View> & Readonly<{ editDraft: (edit: DraftEdit) => Promise<Problem | null> }>;

type Link<View> = Socket<ServerMessages<View>, ClientMessages>;

const NOTHING_YET = { view: null, viewAt: 0, log: [], seat: null, connected: false, ended: null } as const;
const FINAL_REFUSALS: ReadonlySet<string> = new Set(['unknownToken', 'forbidden', 'notFound', 'malformed']);
const RETRY_MS = 500;
const PATIENCE_MS = 4000;

function merged<View>(heard: Heard<View>, update: Update<View>, whole: boolean, now: number): Heard<View> {
  const from = update.log?.[0]?.n ?? Infinity;
  const kept = whole ? [] : heard.log;
  return {
    ...heard,
    connected: true,
    seat: update.seat ?? heard.seat,
    log: update.log ? [...kept.filter((line) => line.n < from), ...update.log] : kept,
    ...(update.view && { view: update.view, viewAt: now }),
  };
}

/** Keeps `socket` connected until the returned function is called, or the server turns it away for good. */
function follow<View>(socket: Link<View>, hear: (change: (heard: Heard<View>) => Heard<View>) => void): () => void {
  const listening = new AbortController();
  let fresh = true;
  // socket.io does not try again after the server itself has refused or closed a connection.
  const watchdog = setInterval(() => socket.active || socket.connect(), RETRY_MS);
  const stop = (): void => {
    listening.abort();
    clearInterval(watchdog);
    socket.disconnect();
  };
  const end = (ended: 'refused' | 'revoked'): void => {
    stop();
    hear((heard) => ({ ...heard, ended }));
  };
  socket.on('update', (update) => {
    const [whole, now] = [fresh, performance.now()];
    fresh = false;
    hear((heard) => merged(heard, update, whole, now));
  });
  socket.on('disconnect', () => {
    fresh = true;
    hear((heard) => ({ ...heard, connected: false }));
  });
  socket.on('connect_error', (error) => FINAL_REFUSALS.has(error.message) && end('refused'));
  socket.on('revoked', () => end('revoked'));
  // After a sleep the link may be dead and the clock behind, though both look fine: begin again.
  const wake = (): void => {
    if (document.visibilityState === 'visible') socket.disconnect().connect();
  };
  document.addEventListener('visibilitychange', wake, { signal: listening.signal });
  addEventListener('online', wake, { signal: listening.signal });
  return stop;
}

/** Follows a seat or the Master; with `ship`, the Master follows that ship. Key its component by both. */
export function useLive<View>(token: string, ship?: string): Live<View> {
  const language = useLanguage();
  const [heard, setHeard] = useState<Heard<View>>(NOTHING_YET);
  const link = useRef<Link<View>>(null);

  useEffect(() => {
    link.current = io({
      auth: { token, language, ship } satisfies Handshake,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: RETRY_MS / 2,
      reconnectionDelayMax: RETRY_MS,
      timeout: PATIENCE_MS,
    });
    return follow(link.current, setHeard);
  }, [token, language, ship]);

  const editDraft = useCallback(
    (edit: DraftEdit) =>
      new Promise<Problem | null>((resolve) => {
        link.current?.timeout(PATIENCE_MS).emit('draft', edit, (lost, refusal) => resolve(lost ? offline() : refusal));
      }),
    [],
  );

  return { ...heard, editDraft };
}
