import { ReadableStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { outlastsUndo } from '../../rules/model/lasting-news.ts';
import type { GameEvent } from '../../rules/model/news.ts';
import type { World } from '../../rules/model/world.ts';
import { entryOf, type Row, worldAfter } from '../../store/history/rows.ts';
import { playersIn } from '../../views/crew-cards.ts';
import { awardsOf } from '../../views/debrief/awards.ts';
import { Chronicler, isTold, isTurn } from '../../views/debrief/chronicle.ts';
import { highlightsOf } from '../../views/debrief/highlights.ts';
import type { Debrief } from '../../views/debrief/types.ts';
import type { Player } from '../game-registry.ts';
import type { Journal } from './journal.ts';
import { Rejection } from '../rejection.ts';

/** All that a debrief is made from, in a form that another thread can read. */
export type DebriefSource = Readonly<{
  rows: ReadableStream<Row>;
  /** The entry that opens the real game. */
  opening: number;
  /** The entries that the present world is built on, which leaves out the undone ones. Null before the start. */
  lineage: ReadonlySet<number> | null;
  aboard: Debrief['aboard'];
}>;

/** Each row is read only when the reader wants it, and the live games have their turn in between. */
function rowsUpTo(journal: Journal, last: number): ReadableStream<Row> {
  let n = 0;
  return new ReadableStream({
    async pull(rows): Promise<void> {
      await setImmediate();
      if (n > last) rows.close();
      else rows.enqueue(journal.row(n++));
    },
  });
}

function lineageOf(journal: Journal): Set<number> {
  const entries = new Set<number>();
  for (let n: number | null = journal.head.n; n !== null; n = journal.entry(n).parent) entries.add(n);
  return entries;
}

/** The game as it stands now. Until it starts there is only its opening. */
export function debriefSource(journal: Journal): DebriefSource {
  const { head, world } = journal;
  const { lobby } = head.marks;
  const aboard = journal.roster.rooms.map((room) => ({ ship: room.ship, players: playersIn(room) }));
  if (world.practice || world.status === 'lobby')
    return { rows: rowsUpTo(journal, lobby), opening: lobby, lineage: null, aboard };
  return { rows: rowsUpTo(journal, head.n), opening: lobby + 1, lineage: lineageOf(journal), aboard };
}

/** The game as it really went, holding one world at a time. Of an undone turn there stays only what was said. */
export async function debriefOf({ rows, opening, lineage, aboard }: DebriefSource): Promise<Debrief> {
  const chronicler = new Chronicler();
  let world: World | null = null;
  let events: GameEvent[] = [];
  for await (const row of rows) {
    const [n] = row;
    world = worldAfter(world, row);
    if (!world || n < opening) continue;
    const stands = ({ news }: GameEvent): boolean => lineage?.has(n) || outlastsUndo(news);
    const heard = lineage ? entryOf(row).events.filter(stands) : [];
    events.push(...heard);
    if (n > opening && !heard.some(isTurn)) continue;
    chronicler.add({ world, events });
    events = [];
  }
  if (!world) throw new Error('The game has no world');
  if (events.some(isTold)) chronicler.add({ world, events });
  const chronicle = chronicler.chronicle(world);
  return { ...chronicle, highlights: highlightsOf(chronicle), awards: awardsOf(chronicle), aboard };
}

/** It is the Master's alone until the reveal. */
export function checkMayDebrief({ table: { world }, identity }: Player): void {
  if (identity.kind !== 'master' && !world.revealed) throw new Rejection('notRevealed');
}
