import type { Duty, MasterView, QueueItem } from './types.ts';

export const DUTIES = ['turns', 'paper', 'voices', 'rulings'] as const satisfies readonly Duty[];

/** Null is for every Master to see. */
const DUTY_OF: Readonly<Record<QueueItem['kind'], (typeof DUTIES)[number] | null>> = {
  paused: null,
  practice: null,
  runaway: null,
  noRoom: null,
  call: 'turns',
  absent: 'turns',
  returned: 'turns',
  carry: 'paper',
  order: 'voices',
  hail: 'voices',
  reply: 'voices',
  offer: 'voices',
  distress: 'voices',
  prompt: 'voices',
  question: 'rulings',
  consent: 'rulings',
  boarding: 'rulings',
  ruling: 'rulings',
  encounter: 'rulings',
  impossible: 'rulings',
};

type Seen = Pick<MasterView, 'queue' | 'things' | 'duties'>;

/** The duties that an item can fall under, the narrowest first. */
function dutiesFor(item: QueueItem, { things }: Seen): Duty[] {
  const isOnPaper = (id: string): boolean => things.some((one) => one.id === id && 'paper' in one && one.paper);
  if (item.kind === 'carry' || (item.kind === 'call' && isOnPaper(item.ship.id))) {
    return [`paper:${item.ship.id}`, 'paper', 'rest'];
  }
  const duty = DUTY_OF[item.kind];
  return duty ? [duty, 'rest'] : [];
}

/**
 * One device's part of the queue. What no connected device has taken is everybody's, so nothing goes unseen when a
 * Master's phone sleeps.
 */
export function queueFor(view: Seen, own: readonly Duty[]): QueueItem[] {
  return view.queue.filter((item) => {
    const duty = dutiesFor(item, view).find((one) => own.includes(one) || view.duties.includes(one));
    return duty === undefined || own.includes(duty);
  });
}
