import { type GameEvent, STANDS_AFTER_UNDO } from '../rules/events.ts';
import type { Entry } from '../store/format.ts';
import { chronicleOf, isTold, isTurn, type Stretch } from '../views/debrief/chronicle.ts';
import { highlightsOf } from '../views/debrief/highlights.ts';
import type { Debrief } from '../views/debrief/types.ts';
import type { Player } from './hall.ts';
import type { Journal } from './journal.ts';
import { Rejection } from './rejection.ts';

/** Every phone asks for it at the same moment, so it is made once. */
const made = new WeakMap<Journal, Readonly<{ head: Entry; debrief: Debrief }>>();

/** The entries that the present world is built on, which leaves out the undone ones. */
function lineage(journal: Journal): Set<number> {
  const entries = new Set<number>();
  for (let n: number | null = journal.head.n; n !== null; n = journal.entry(n).parent) entries.add(n);
  return entries;
}

/** From the start of the real game. Of an undone turn there stays only what was said, since it was heard. */
function* stretchesOf(journal: Journal): Generator<Stretch> {
  const { head, world } = journal;
  const { lobby } = head.marks;
  const kept = lineage(journal);
  let events: GameEvent[] = [];
  for (let n = lobby + 1; n <= head.n; n++) {
    const heard = journal.entry(n).events.filter(({ news }) => kept.has(n) || STANDS_AFTER_UNDO.has(news.type));
    events.push(...heard);
    if (n > lobby + 1 && !heard.some(isTurn)) continue;
    yield { world: journal.worldAt(n), events };
    events = [];
  }
  if (events.some(isTold)) yield { world, events };
}

/** The game as it really went, from the stored history alone. Until it starts there is only its opening. */
export function debriefOf(journal: Journal): Debrief {
  const { head, world } = journal;
  const known = made.get(journal);
  if (known?.head === head) return known.debrief;
  const opening = world.practice || world.status === 'lobby' ? journal.worldAt(head.marks.lobby) : null;
  const chronicle = chronicleOf(opening ? [{ world: opening, events: [] }] : stretchesOf(journal), opening ?? world);
  const debrief = { ...chronicle, highlights: highlightsOf(chronicle) };
  made.set(journal, { head, debrief });
  return debrief;
}

/** It is the Master's alone until the reveal. A reveal in practice shows nothing of the real game. */
export function debriefFor({ table: { journal, world }, holder }: Player): Debrief {
  if (holder.kind !== 'master' && (!world.revealed || world.practice)) throw new Rejection('notRevealed');
  return debriefOf(journal);
}
