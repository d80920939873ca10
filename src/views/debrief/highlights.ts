import { brokenPromise, falsePlace } from './bargains.ts';
import { conversationsOf, deedsOf, timelineOf } from './lookups.ts';
import { firstContact, nearMiss } from './sightings.ts';
import { valueAt } from './timeline.ts';
import type { Chronicle, Highlight } from './types.ts';

/** Less than these is not worth the telling. */
const LEAST = { volleyDamage: 2, turnsCloaked: 2, messages: 3 };
/** The share of hull, and of the tank, at or below which a crew was in trouble. */
const LOW = { hull: 1 / 3, energy: 1 / 20 };

const mostFirst = (a: Highlight, b: Highlight): number => b.count - a.count || a.frame - b.frame;
const leastFirst = (a: Highlight, b: Highlight): number => a.count - b.count || a.frame - b.frame;

/** Every volley that did damage. One that destroyed its target is decisive. */
function volleys(chronicle: Chronicle): Highlight[] {
  const losses = deedsOf(chronicle, 'shipLost');
  return deedsOf(chronicle, 'fired').flatMap(({ frame, ship, news: { target, damage } }) => {
    if (!target || damage === 0) return [];
    const fatal = losses.some((loss) => loss.frame === frame && loss.ship === target.id);
    return [{ type: fatal ? 'decisiveShot' : 'heaviestVolley', frame, ship, other: target.id, count: damage }];
  });
}

/** The winner's last kill, or else anybody's. */
function decisiveShot(chronicle: Chronicle): Highlight[] {
  const byWinner = ({ ship }: Highlight): number => Number(ship === chronicle.ending?.winner);
  return volleys(chronicle)
    .filter(({ type }) => type === 'decisiveShot')
    .toSorted((a, b) => byWinner(b) - byWinner(a) || b.frame - a.frame);
}

function heaviestVolley(chronicle: Chronicle): Highlight[] {
  return volleys(chronicle)
    .filter(({ type, count }) => type === 'heaviestVolley' && count >= LEAST.volleyDamage)
    .toSorted(mostFirst);
}

function longestCloak({ frames, things }: Chronicle): Highlight[] {
  const spells: Highlight[] = [];
  const running = new Map<string, Highlight>();
  for (const [frame, { ship }] of frames.entries()) {
    if (ship === null) continue;
    const spell = running.get(ship) ?? { type: 'longestCloak', frame, ship, other: null, count: 0 };
    if (valueAt(timelineOf(things, ship), frame)?.gauges?.cloaked) {
      running.set(ship, { ...spell, count: spell.count + 1 });
    } else if (running.delete(ship)) spells.push(spell);
  }
  return [...spells, ...running.values()].filter(({ count }) => count >= LEAST.turnsCloaked).toSorted(mostFirst);
}

/** Each fall of a gauge to its low mark that the ship lived through: it next rose, or the game ended. */
function lows({ crews, things }: Chronicle, gauge: 'hull' | 'energy', type: Highlight['type']): Highlight[] {
  const found = crews.flatMap(({ id, full }) => {
    const survived: Highlight[] = [];
    let low: Highlight | null = null;
    let before = -Infinity;
    for (const [frame, truth] of timelineOf(things, id)) {
      const count = truth?.kind === 'ship' ? truth.gauges?.[gauge] : undefined;
      if (count !== undefined && count > before && low) survived.push(low);
      if (count === undefined || count > before) low = null;
      else if (count < before && count <= full[gauge] * LOW[gauge]) low = { type, frame, ship: id, other: null, count };
      before = count ?? -Infinity;
    }
    return low ? [...survived, low] : survived;
  });
  return found.toSorted(leastFirst);
}

function longestTalk(chronicle: Chronicle): Highlight[] {
  return conversationsOf(chronicle)
    .flatMap(({ frame, ship, peer, messages }): Highlight[] =>
      peer !== null && messages.length >= LEAST.messages
        ? [{ type: 'longestTalk', frame: messages[0]?.frame ?? frame, ship, other: peer, count: messages.length }]
        : [],
    )
    .toSorted(mostFirst);
}

function winningMove({ crews, ending }: Chronicle): Highlight[] {
  const winner = crews.find(({ id }) => id === ending?.winner);
  const [frame, progress] = winner?.progress.at(-1) ?? [];
  if (!winner || frame === undefined || !progress || progress.done < progress.of) return [];
  return [{ type: 'winningMove', frame, ship: winner.id, other: null, count: progress.of }];
}

/** Each gives its candidates, the best first. */
const FINDERS: readonly ((chronicle: Chronicle) => Highlight[])[] = [
  firstContact,
  nearMiss,
  longestTalk,
  falsePlace,
  brokenPromise,
  longestCloak,
  heaviestVolley,
  decisiveShot,
  (chronicle) => lows(chronicle, 'hull', 'closestCall'),
  (chronicle) => lows(chronicle, 'energy', 'runningDry'),
  winningMove,
];

/** At most one of each type, in the order that they happened. */
export function highlightsOf(chronicle: Chronicle): Highlight[] {
  return FINDERS.flatMap((find) => find(chronicle).slice(0, 1)).toSorted((a, b) => a.frame - b.frame);
}
