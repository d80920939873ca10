import type { Held, Update } from '../../protocol/api.ts';
import { isReplacement, type Patch, patchBetween } from '../../protocol/patch.ts';
import type { Language } from '../../rules/model/text.ts';
import { allowedMs } from '../../table/clock.ts';
import type { Audience } from '../../table/seats/identity.ts';
import type { Table } from '../../table/table.ts';
import { linesOf, viewOf } from '../../table/audience-views.ts';
import type { View } from '../../views/types.ts';

/** More than these would weigh as much as the view. */
const PATCHES_KEPT = 12;

type LogHeld = Pick<Held, 'lines' | 'undone'>;

/** A page restarts its countdown from every change, so the clocks always come along. */
function clocksOf(view: View): Readonly<Record<string, Patch>> {
  return { turn: [view.turn], ...('earlyClock' in view && view.earlyClock && { earlyClock: [view.earlyClock] }) };
}

/** What one audience, in one language, was last sent, so that it is sent only what has changed. */
export class Feed {
  readonly audience: Audience;
  readonly #id: string;
  readonly #table: Table;
  readonly #language: Language;
  #sent: unknown;
  #log: LogHeld;
  #patches = 0;
  #latest: readonly Patch[] = [];

  /** No earlier feed may have had the same `id`. */
  constructor(table: Table, audience: Audience, language: Language, id: string) {
    this.audience = audience;
    this.#id = id;
    this.#table = table;
    this.#language = language;
    this.#changes();
    this.#log = this.#logNow();
  }

  /** A connection's first update: all that it does not hold. The feed must be current. */
  first(held?: Held): Update<View> {
    const view = viewOf(this.#table, this.audience, this.#language);
    const bookmark = { feed: this.#id, patches: this.#patches };
    if (held?.feed !== this.#id) return { bookmark, view, log: linesOf(this.#table, this.audience, 0, this.#language) };
    const kept = this.#latest.length - (this.#patches - held.patches);
    const missed = [...this.#latest.slice(kept), clocksOf(view)];
    const isShorter = kept >= 0 && JSON.stringify(missed).length < JSON.stringify(view).length;
    return { bookmark, ...(isShorter ? { missed } : { view }), ...this.#logSince(held) };
  }

  /** What has changed since the last call, if anything. */
  next(): Update<View> | null {
    const changes = this.#changes();
    if (changes) {
      this.#patches += 1;
      this.#latest = [...this.#latest.slice(1 - PATCHES_KEPT), changes];
    }
    const update = { ...(changes && { changes }), ...this.#logSince(this.#log) };
    this.#log = this.#logNow();
    return Object.keys(update).length > 0 ? update : null;
  }

  #changes(): Patch | null {
    const { world, clock } = this.#table;
    const view = viewOf(this.#table, this.audience, this.#language);
    // Time running down is no news, but time added is.
    const early = 'earlyClock' in view ? view.earlyClock : null;
    const waiting = early ? { ...view, earlyClock: { ...early, msLeft: 0 } } : view;
    const timeless = view.turn
      ? { ...view, turn: { ...view.turn, msLeft: view.turn.timed ? allowedMs(clock, world) : 0, waitMs: 0 } }
      : waiting;
    const patch = patchBetween(this.#sent, timeless);
    this.#sent = timeless;
    if (!patch) return null;
    return isReplacement(patch) ? [view] : { ...patch, ...clocksOf(view) };
  }

  #logNow(): LogHeld {
    const { logbook } = this.#table.journal;
    return { lines: logbook.of(this.audience).length, undone: logbook.undoneOf(this.audience).length };
  }

  #logSince(held: LogHeld): Pick<Update<View>, 'log' | 'undone'> {
    const log = linesOf(this.#table, this.audience, held.lines, this.#language);
    const undone = this.#table.journal.logbook.undoneOf(this.audience).slice(held.undone);
    return { ...(log.length > 0 && { log }), ...(undone.length > 0 && { undone }) };
  }
}
