import type { ClockView, MasterView, QueueItem } from '../../views/types.ts';
import type { Translate } from '../../words/translate.ts';
import { crewsOf, roomName } from '../master/ships.ts';

/** The crew at the desk, the turn that it came for, if any, and whether it came during practice. */
export type Caller = Readonly<{ ship: string; turn: string | null; practice: boolean }>;

export type PaperCrew = Readonly<{ id: string; name: string }>;

/** What the Master does next: call the turn, collect the move, give the order, or move on. */
export type Phase = 'call' | 'collect' | 'order' | 'done';

/** All that a crew's side of the desk gets of the Master's view. */
export type Standing = Readonly<{
  ship: string;
  phase: Phase;
  turn: (ClockView & Readonly<{ id: string }>) | null;
  viewAt: number | null;
  /** The crew's free questions, which wait for the Master. */
  questions: readonly Readonly<{ id: string; text: string }>[];
  /** The requests of its own hails, which wait for go. */
  hails: readonly string[];
}>;

export function paperCrews(view: MasterView, t: Translate<'master'>): PaperCrew[] {
  return crewsOf(view)
    .filter(({ paper, withdrawn }) => paper && !withdrawn)
    .map(({ id }) => ({ id, name: roomName(view, id, t) }));
}

export function standingOf(view: MasterView, viewAt: number | null, { ship, turn: cameFor }: Caller): Standing {
  // A later turn of the same crew must not take the white sheet away before it has been copied.
  const turn = view.turn?.ship === ship && (view.turn.called || view.turn.id === cameFor) ? view.turn : null;
  const underWay = turn?.collected ? 'order' : 'collect';
  const questions = view.queue.flatMap((item) =>
    item.kind === 'question' && item.ship.id === ship ? [{ id: item.id, text: item.text }] : [],
  );
  const hails = view.queue.flatMap((item) => (item.kind === 'hail' && item.ship.id === ship ? item.id : []));
  const phase = turn ? (turn.called ? underWay : 'call') : 'done';
  return { ship, phase, turn, viewAt, questions, hails };
}

/** Whether this device's queue holds anything that the desk is not showing already. */
export function isWantedElsewhere(queue: readonly QueueItem[], crews: readonly PaperCrew[], atDesk?: string): boolean {
  return queue.some((item) => {
    if (item.kind === 'call') return !crews.some(({ id }) => id === item.ship.id);
    if (item.kind === 'question' || item.kind === 'hail' || item.kind === 'carry') return item.ship.id !== atDesk;
    return item.kind !== 'practice';
  });
}
