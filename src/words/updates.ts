import type { Bookmark, Held, Update } from '../protocol/api.ts';
import { patched } from '../protocol/patch.ts';
import type { LogEvent, View } from '../views/types.ts';
import { withSentence } from './events.ts';
import type { Translate } from './translate.ts';

export type Followed<V> = Readonly<{ view: V | null; log: readonly LogEvent[]; bookmark?: Bookmark }>;

function logAfter(
  before: readonly LogEvent[],
  { log, undone }: Update<View>,
  view: View | null,
  t: Translate<'game'>,
): readonly LogEvent[] {
  const marked = new Set(undone);
  const kept = undone
    ? before.map((line): LogEvent => (marked.has(line.n) ? { ...line, undone: true } : line))
    : before;
  if (!log) return kept;
  const own = view && 'ship' in view ? view.ship.name : null;
  return [...kept.slice(0, (log[0]?.n ?? 1) - 1), ...log.map((line) => withSentence(line, own, t))];
}

/** What a follower of the socket holds after an update. It words the log itself, which spares the server. */
export function afterUpdate<V extends View>(before: Followed<V>, update: Update<V>, t: Translate<'game'>): Followed<V> {
  const { changes, missed = changes ? [changes] : [] } = update;
  const view = update.view ?? (before.view && missed.reduce<V>(patched, before.view));
  const moved = before.bookmark && { ...before.bookmark, patches: before.bookmark.patches + missed.length };
  return { view, log: logAfter(before.log, update, view, t), bookmark: update.bookmark ?? moved };
}

/** What it tells the server when it connects again. */
export function heldBy({ bookmark, log }: Followed<View>): Held | undefined {
  return bookmark && { ...bookmark, lines: log.length, undone: log.filter(({ undone }) => undone).length };
}
