import type { Update } from '../protocol/api.ts';
import { patched } from '../protocol/patch.ts';
import type { LogEvent, View } from '../views/types.ts';
import { withSentence } from './events.ts';
import type { Translate } from './translate.ts';

export type Followed<V> = Readonly<{ view: V | null; log: readonly LogEvent[] }>;

/** What a follower of the socket holds after an update. It words the log itself, which spares the server. */
export function afterUpdate<V extends View>(before: Followed<V>, update: Update<V>, t: Translate<'game'>): Followed<V> {
  const view = update.view ?? (before.view && update.changes ? patched(before.view, update.changes) : before.view);
  if (!update.log) return { view, log: before.log };
  const kept = update.view ? [] : before.log.slice(0, (update.log[0]?.n ?? Infinity) - 1);
  const own = view && 'ship' in view ? view.ship.name : null;
  return { view, log: [...kept, ...update.log.map((line) => withSentence(line, own, t))] };
}
