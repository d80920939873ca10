import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientMessages, Handshake, ServerMessages } from '../../../protocol/api.ts';
import { PING_MS } from '../../../protocol/limits.ts';
import type { Loss } from '../../../protocol/links.ts';
import type { SentEdit } from '../../../rules/orders/draft.ts';
import type { Duty, LogEvent, View as AnyView } from '../../../views/types.ts';
import type { Translate } from '../../../words/translate.ts';
import { afterUpdate, type Followed, heldBy } from '../../../words/updates.ts';
import { offline, type Problem } from '../http.ts';
import { useTranslation } from '../language.ts';
import { followTo } from './onward.ts';
import { noteSeen } from './seen.ts';

/** Why no more will come. `refused` is for a token that never worked, as far as the server knows. */
export type Ended = Loss | 'refused';

type Heard<View> = Readonly<{
  view: View | null;
  /** `performance.now()` as the view arrived, which its clock counts down from. Null while the link is down. */
  viewAt: number | null;
  log: readonly LogEvent[];
  seat: string | null;
  connected: boolean;
  ended: Ended | null;
}>;

export type Live<View> = Heard<View> &
  Readonly<{ editDraft: (edit: SentEdit) => Promise<Problem | null>; takeDuties: (duties: readonly Duty[]) => void }>;

type Refused = Error & Readonly<{ data?: Readonly<{ loss?: Loss }> }>;
type Link<View> = Socket<ServerMessages<View>, ClientMessages>;

const NOTHING_YET = { view: null, viewAt: null, log: [], seat: null, connected: false, ended: null } as const;
const FINAL_REFUSALS: ReadonlySet<string> = new Set(['unknownToken', 'forbidden', 'notFound', 'malformed']);
const RETRY_MS = 500;
const PATIENCE_MS = 10_000;
const SILENCE_MS = 2.5 * PING_MS;

/** Stays connected until `stop` is called, or the server turns it away for good. */
function follow<View extends AnyView>(
  handshake: Handshake,
  t: Translate<'game'>,
  hear: (change: (heard: Heard<View>) => Heard<View>) => void,
): Readonly<{ socket: Link<View>; stop: () => void }> {
  let followed: Followed<View> = { view: null, log: [] };
  let heardAt = 0;
  let isCurrent = false;
  let silence: ReturnType<typeof setTimeout> | undefined;
  // It begins by polling and moves to a WebSocket once one answers, since on some phones one hangs for ever.
  const socket: Link<View> = io({
    auth: (give) => give({ ...handshake, held: heldBy(followed) } satisfies Handshake),
    forceNew: true,
    reconnectionDelay: RETRY_MS / 2,
    reconnectionDelayMax: RETRY_MS,
    timeout: PATIENCE_MS,
  });
  const listening = new AbortController();

  // socket.io does not try again after the server itself has refused or closed a connection.
  const watchdog = setInterval(() => socket.active || socket.connect(), RETRY_MS);
  const stop = (): void => {
    listening.abort();
    clearInterval(watchdog);
    clearTimeout(silence);
    socket.disconnect();
  };
  const end = (ended: Ended): void => {
    stop();
    hear((heard) => ({ ...heard, ended }));
  };
  const falter = (): void => hear((heard) => ({ ...heard, viewAt: null, connected: false }));
  // A silent link may be dead or only slow. The page says that it has none, but keeps it.
  const alive = (seat?: string): void => {
    const { view, log } = followed;
    const now = { view, log, viewAt: heardAt, connected: true };
    hear((heard) =>
      heard.connected && heard.view === view && heard.log === log
        ? heard
        : { ...heard, ...now, seat: seat ?? heard.seat },
    );
    clearTimeout(silence);
    silence = setTimeout(falter, SILENCE_MS);
  };
  socket.on('update', (update) => {
    const before = followed;
    followed = afterUpdate(before, update, t);
    if (followed.view !== before.view) heardAt = performance.now();
    isCurrent = true;
    alive(update.seat);
  });
  socket.io.on('ping', () => isCurrent && alive());
  socket.on('disconnect', () => {
    isCurrent = false;
    falter();
  });
  socket.on(
    'connect_error',
    (error: Refused) => FINAL_REFUSALS.has(error.message) && end(error.data?.loss ?? 'refused'),
  );
  socket.on('revoked', (loss) => end(loss ?? 'refused'));
  socket.on('next', (onward) => void followTo(onward, listening.signal));
  // After a sleep the link may be dead and the clock behind, though both look fine: begin again.
  const wake = (): void => {
    if (document.visibilityState === 'visible') socket.disconnect().connect();
  };
  document.addEventListener('visibilitychange', wake, { signal: listening.signal });
  addEventListener('online', wake, { signal: listening.signal });
  return { socket, stop };
}

/** Follows a seat or the Master; with `ship`, the Master follows that ship. Key its component by both. */
export function useLive<View extends AnyView>(token: string, ship?: string): Live<View> {
  const { t } = useTranslation('game');
  const [heard, setHeard] = useState<Heard<View>>(NOTHING_YET);
  const link = useRef<Link<View>>(null);

  useEffect(() => {
    const { socket, stop } = follow({ token, language: t.language, ship }, t, setHeard);
    link.current = socket;
    return stop;
  }, [token, t, ship]);

  const lines = heard.view && ship === undefined ? heard.log.length : null;
  useLayoutEffect(() => {
    if (lines !== null) noteSeen(token, lines);
  }, [token, lines]);

  // Nothing is left for socket.io to send later. A link that fails is dropped in the end, which ends the wait.
  const editDraft = useCallback(
    async (edit: SentEdit) =>
      link.current?.connected ? link.current.emitWithAck('draft', edit).catch(offline) : offline(),
    [],
  );

  const takeDuties = useCallback((duties: readonly Duty[]) => void link.current?.emit('duties', duties), []);

  return { ...heard, editDraft, takeDuties };
}
