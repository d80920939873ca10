import { inLanguage } from '../../rules/model/text.ts';
import { betrayals, brokenPromise, deals, falsePlace, handovers, turncoats } from './bargains.ts';
import { ambushes, decisiveShot, firstBlood, heaviestVolley, kills, robberies, wrecks } from './fights.ts';
import { leads, nearThings, stops, winningMove } from './lead.ts';
import { conversationsOf, timelineOf } from './lookups.ts';
import { firstContact, nearMiss, unseenNeighbours } from './sightings.ts';
import { valueAt } from './timeline.ts';
import type { Chronicle, Highlight, HighlightType } from './types.ts';

/** A room will sit through about this many, besides the author's own. */
const MOST_FOUND = 14;
const MOST_BEATS = 20;
/** Less than these is not worth the telling. */
const LEAST = { turnsCloaked: 2, messages: 3 };
/** The share of hull, and of the tank, at or below which a crew was in trouble. */
const LOW = { hull: 1 / 3, energy: 1 / 20 };

const mostFirst = (a: Highlight, b: Highlight): number => b.count - a.count || a.frame - b.frame;
const leastFirst = (a: Highlight, b: Highlight): number => a.count - b.count || a.frame - b.frame;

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

/** The same words are told once, the first time. */
function beats({ frames }: Chronicle): Highlight[] {
  const told = new Map<string, Highlight>();
  for (const [frame, { lines, round: played }] of frames.entries()) {
    for (const { news, about, round = played } of lines) {
      if (news.type !== 'beat') continue;
      const { text, twist } = news;
      const words = inLanguage(text, 'en');
      const type = twist ? 'twist' : 'beat';
      if (!told.has(words))
        told.set(words, {
          type,
          frame,
          ship: about?.id ?? null,
          other: null,
          count: 0,
          text,
          ...(round !== played && { round }),
        });
    }
  }
  return [...told.values()].slice(0, MOST_BEATS);
}

/** What matters most comes first. Each gives its candidates, the best first, of which at most so many are told. */
const FINDERS: readonly (readonly [find: (chronicle: Chronicle) => Highlight[], most: number])[] = [
  [winningMove, 1],
  [turncoats, 1],
  [betrayals, 2],
  [stops, 3],
  [leads, 3],
  [decisiveShot, 1],
  [nearThings, 1],
  [falsePlace, 2],
  [brokenPromise, 2],
  [deals, 2],
  [firstContact, 1],
  [(chronicle) => lows(chronicle, 'hull', 'closestCall'), 1],
  [kills, 3],
  [ambushes, 1],
  [robberies, 2],
  [handovers, 2],
  [unseenNeighbours, 1],
  [wrecks, 1],
  [nearMiss, 1],
  [heaviestVolley, 1],
  [firstBlood, 1],
  [longestCloak, 1],
  [(chronicle) => lows(chronicle, 'energy', 'runningDry'), 1],
  [(chronicle) => longestTalk(chronicle).slice(0, 1), 1],
];

/** What each way of telling a blow has said of it. One that would add nothing to another is left out. */
const SAYS: Partial<Record<HighlightType, readonly ('blow' | 'kill' | 'loot')[]>> = {
  turncoat: ['blow'],
  betrayal: ['blow'],
  snatch: ['blow', 'loot'],
  stopped: ['blow'],
  stoppedAtLast: ['blow'],
  decisiveShot: ['blow', 'kill'],
  kill: ['blow', 'kill'],
  robbery: ['blow', 'loot'],
  ambush: ['blow'],
  heaviestVolley: ['blow'],
  firstBlood: ['blow'],
};
/** The lead can come back to a crew that has had it before, and that is news again. */
const MAY_RECUR: ReadonlySet<HighlightType> = new Set(['takesPrize', 'snatch', 'overtakes']);

function repeats(next: Highlight, told: Highlight): boolean {
  const pair = [told.ship, told.other];
  if (next.type === 'longestTalk' && told.terms) return pair.includes(next.ship) && pair.includes(next.other);
  if (next.ship !== told.ship || next.other !== told.other) return false;
  if (next.type === told.type) return !MAY_RECUR.has(next.type);
  if (next.frame !== told.frame) return false;
  const isStop = told.type === 'stopped' || told.type === 'stoppedAtLast';
  if (isStop && next.type === 'kill') return true;
  return SAYS[next.type]?.every((fact) => SAYS[told.type]?.includes(fact)) ?? false;
}

/** Within one turn, a meeting comes before the rest, and what follows from it comes after. */
const OPENS: readonly HighlightType[] = ['twist', 'firstContact', 'deal', 'favour'];
const CLOSES: readonly HighlightType[] = [
  'takesPrize',
  'takesLead',
  'closestCall',
  'winningMove',
  'beat',
  'turnsShort',
  'cellsShort',
];

function placeInTurn({ type }: Highlight): number {
  return OPENS.includes(type) ? OPENS.indexOf(type) - OPENS.length : CLOSES.indexOf(type) + 1;
}

/** The author's beats and the best of what the game made, in the order that they happened. */
export function highlightsOf(chronicle: Chronicle): Highlight[] {
  const found: Highlight[] = [];
  for (const [find, most] of FINDERS) {
    const room = Math.min(MOST_FOUND, found.length + most);
    for (const next of found.length < room ? find(chronicle) : []) {
      if (found.length < room && !found.some((told) => repeats(next, told))) found.push(next);
    }
  }
  return [...found, ...beats(chronicle)].toSorted((a, b) => a.frame - b.frame || placeInTurn(a) - placeInTurn(b));
}
