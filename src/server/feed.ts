import type { Update } from '../protocol/api.ts';
import type { Language } from '../rules/text.ts';
import { allowedMs } from '../table/clock.ts';
import type { Audience } from '../table/holder.ts';
import type { Table } from '../table/table.ts';
import { logOf, viewOf } from '../table/windows.ts';
import type { View } from '../views/types.ts';

/** What one audience, in one language, was last sent, so that it gets no push unless that has changed. */
export class Feed {
  readonly audience: Audience;
  readonly #table: Table;
  readonly #language: Language;
  #signature = '';
  #lines = 0;
  #revision = 0;

  constructor(table: Table, audience: Audience, language: Language) {
    this.audience = audience;
    this.#table = table;
    this.#language = language;
    this.#catchUp();
  }

  whole(): Update<View> {
    const view = viewOf(this.#table, this.audience, this.#language);
    return { view, log: logOf(this.#table, this.audience, 0, this.#language) };
  }

  /** What has changed since the last call, if anything. */
  next(): Update<View> | null {
    const { view, after } = this.#catchUp();
    const log = logOf(this.#table, this.audience, after, this.#language);
    if (!view && log.length === 0) return null;
    return { ...(view && { view }), ...(log.length > 0 && { log }) };
  }

  #catchUp(): Readonly<{ view: View | null; after: number }> {
    const { journal, world, clock } = this.#table;
    const view = viewOf(this.#table, this.audience, this.#language);
    // Time running down is no news, but time added is.
    const turn = view.turn && { ...view.turn, msLeft: allowedMs(clock, world), waitMs: 0 };
    const signature = JSON.stringify({ ...view, turn });
    const changed = signature !== this.#signature;
    const after = journal.logbook.revision === this.#revision ? this.#lines : 0;
    this.#signature = signature;
    this.#lines = journal.logbook.of(this.audience).length;
    this.#revision = journal.logbook.revision;
    return { view: changed ? view : null, after };
  }
}
