import type { GameEvent } from '../../rules/model/news.ts';
import { type Outlasts, outlastsReset, outlastsUndo } from '../../rules/model/lasting-news.ts';
import type { Text } from '../../rules/model/text.ts';
import type { Entry } from '../../store/format.ts';
import type { Audience } from '../seats/identity.ts';

/** `n` counts from 1 in each audience's own log, so gaps never show what others were told. */
export type LogbookLine = { readonly n: number; readonly entry: number; readonly event: GameEvent; undone: boolean };

/** What each audience has been told. Logs only grow: an undo marks lines, and removes none. */
export class Logbook {
  readonly #undone = new Map<Audience, number[]>();
  readonly #announcements: Readonly<{ said: Text; line: LogbookLine }>[] = [];
  readonly #logs = new Map<string | null, LogbookLine[]>();

  /** What the Master has said to every room, but not in a practice round that is over. */
  get announcements(): Text[] {
    return this.#announcements.flatMap(({ said, line }) => (line.undone ? [] : [said]));
  }

  /** A screen has no log. */
  of(audience: Audience): readonly Readonly<LogbookLine>[] {
    if (audience !== null && typeof audience !== 'string') return [];
    return this.#logs.get(audience) ?? [];
  }

  /** The numbers of its lines that have been undone, in the order of their undoing. */
  undoneOf(audience: Audience): readonly number[] {
    return this.#undone.get(audience) ?? [];
  }

  /** The lines that going back to `entry` would undo. */
  since(entry: number, outlasts: Outlasts = outlastsUndo): LogbookLine[] {
    return [...this.#logs.values()].flatMap((log) =>
      log
        .slice(log.findLastIndex((line) => line.entry <= entry) + 1)
        .filter((line) => !line.undone && !outlasts(line.event.news)),
    );
  }

  record({ n, parent, events }: Entry): void {
    if (parent !== null && parent < n - 1) {
      const outlasts = events.some(({ news }) => news.type === 'reset') ? outlastsReset : outlastsUndo;
      for (const line of this.since(parent, outlasts)) {
        line.undone = true;
        if (!this.#undone.get(line.event.to)?.push(line.n)) this.#undone.set(line.event.to, [line.n]);
      }
    }
    for (const event of events) {
      const log = this.#logs.get(event.to) ?? [];
      const line = { n: log.length + 1, entry: n, event, undone: false };
      log.push(line);
      this.#logs.set(event.to, log);
      const { to, about, news } = event;
      if (to === null && about === null && news.type === 'message') this.#announcements.push({ said: news.said, line });
    }
  }
}
