import type { Entry } from '../store/format.ts';
import { type DebriefSource, debriefSource } from '../table/history/debrief.ts';
import type { Journal } from '../table/history/journal.ts';
import type { DebriefFiles } from './threads/debrief.worker.ts';
import type { Thread } from './threads/thread.ts';

type DebriefThread = Pick<Thread<DebriefSource, DebriefFiles>, 'run'>;

/** `upTo` is null until the work begins, when it takes in every entry that there is by then. */
type Made = { upTo: Entry | null; readonly files: Promise<DebriefFiles> };

/** Keeps each game's latest debrief. Every phone asks at the same moment, and they all wait for one piece of work. */
export class Debriefs {
  readonly #thread: DebriefThread;
  readonly #latest = new WeakMap<Journal, Made>();

  constructor(thread: DebriefThread) {
    this.#thread = thread;
  }

  of(journal: Journal): Promise<DebriefFiles> {
    const known = this.#latest.get(journal);
    if (known && (known.upTo === null || known.upTo === journal.head)) return known.files;
    const made: Made = {
      upTo: null,
      files: this.#thread.run(() => {
        made.upTo = journal.head;
        return debriefSource(journal);
      }),
    };
    this.#latest.set(journal, made);
    made.files.catch(() => this.#latest.delete(journal));
    return made.files;
  }
}
