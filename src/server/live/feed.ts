import type { Update } from '../../protocol/api.ts';
import { isReplacement, type Patch, patchBetween } from '../../protocol/patch.ts';
import type { Language } from '../../rules/model/text.ts';
import { allowedMs } from '../../table/clock.ts';
import type { Audience } from '../../table/seats/identity.ts';
import type { Table } from '../../table/table.ts';
import { linesOf, viewOf } from '../../table/audience-views.ts';
import type { View } from '../../views/types.ts';

/** What one audience, in one language, was last sent, so that it is sent only what has changed. */
export class Feed {
  readonly audience: Audience;
  readonly #table: Table;
  readonly #language: Language;
  #sent: unknown;
  #lines = 0;
  #revision = 0;

  constructor(table: Table, audience: Audience, language: Language) {
    this.audience = audience;
    this.#table = table;
    this.#language = language;
    this.#changes();
    this.#linesSent();
  }

  whole(): Update<View> {
    const view = viewOf(this.#table, this.audience, this.#language);
    return { view, log: linesOf(this.#table, this.audience, 0, this.#language) };
  }

  /** What has changed since the last call, if anything. */
  next(): Update<View> | null {
    const changes = this.#changes();
    const log = linesOf(this.#table, this.audience, this.#linesSent(), this.#language);
    if (log.length === 0) return changes && { changes };
    return changes ? { changes, log } : { log };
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
    // A page restarts its countdown from every change, so the clocks always come along.
    return isReplacement(patch) ? [view] : { ...patch, turn: [view.turn], ...(early && { earlyClock: [early] }) };
  }

  /** How many of the audience's lines it has, as they now read. */
  #linesSent(): number {
    const { logbook } = this.#table.journal;
    const sent = logbook.revision === this.#revision ? this.#lines : 0;
    this.#lines = logbook.of(this.audience).length;
    this.#revision = logbook.revision;
    return sent;
  }
}
