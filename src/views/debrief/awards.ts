import type { News } from '../../rules/model/news.ts';
import { distance } from '../../rules/model/space.ts';
import { betrayals, turncoats } from './bargains.ts';
import { kills } from './fights.ts';
import { blowsOf, deedsOf, timelineOf } from './lookups.ts';
import { valueAt } from './timeline.ts';
import type { Award, AwardType, Chronicle, Crew } from './types.ts';

type Measure = (chronicle: Chronicle, crew: Crew) => number;

/** Adds up a figure over the crew's own news of one type. */
function total<Type extends News['type']>(
  type: Type,
  worth: (news: News & { type: Type }) => number | boolean,
): Measure {
  return (chronicle, { id }) =>
    deedsOf(chronicle, type).reduce((sum, { ship, news }) => sum + (ship === id ? Number(worth(news)) : 0), 0);
}

function sumOf(...measures: Measure[]): Measure {
  return (chronicle, crew) => measures.reduce((sum, measure) => sum + measure(chronicle, crew), 0);
}

/** Counts the crew's own turns at whose end something held. */
function turnsWhen(holds: (chronicle: Chronicle, crew: Crew, frame: number) => unknown): Measure {
  return (chronicle, crew) =>
    chronicle.frames.filter(({ ship }, frame) => ship === crew.id && holds(chronicle, crew, frame)).length;
}

const shipsLost = total('shipLost', () => true);
const turnsPlayed = turnsWhen(() => true);

const hitsSurvived: Measure = (chronicle, crew) =>
  shipsLost(chronicle, crew) > 0
    ? 0
    : deedsOf(chronicle, 'fired').reduce((sum, { news }) => sum + (news.target?.id === crew.id ? news.damage : 0), 0);

/** Peace is worth a prize only where there was war. */
const keptThePeace: Measure = (chronicle, { id }) => {
  const blows = blowsOf(chronicle);
  return Number(blows.length > 0 && blows.every(({ ship }) => ship !== id));
};

const shipsBetrayed: Measure = (chronicle, { id }) => {
  const own = [...turncoats(chronicle), ...betrayals(chronicle)].filter(({ ship }) => ship === id);
  return new Set(own.map(({ other }) => other)).size;
};

/** What came onto the crew's chart after the start, ships apart. */
const placesFound: Measure = (_, { chart }) =>
  chart.filter(({ timeline }) => {
    const [frame, belief] = timeline[0] ?? [];
    return frame !== 0 && belief?.kind !== 'ship' && belief?.kind !== 'pod';
  }).length;

/** The best story first. Each needs at least `least`. */
const AWARDS: readonly (readonly [type: AwardType, least: number, measure: Measure])[] = [
  ['traitors', 1, shipsBetrayed],
  [
    'tricksters',
    1,
    sumOf(
      total('placeSent', ({ untrue = false }) => untrue),
      total('promise', ({ state, ours }) => ours && state === 'broken'),
    ),
  ],
  [
    'pirates',
    1,
    (chronicle, { id }) => blowsOf(chronicle).filter(({ ship, loot }) => ship === id && loot.length > 0).length,
  ],
  ['hunters', 1, (chronicle, { id }) => kills(chronicle).filter(({ ship }) => ship === id).length],
  ['frontRunners', 2, turnsWhen((_, { leading }, frame) => valueAt(leading, frame))],
  ['ghosts', 2, turnsWhen(({ things }, { id }, frame) => valueAt(timelineOf(things, id), frame)?.gauges?.cloaked)],
  ['gunners', 3, total('fired', ({ damage }) => damage)],
  [
    'traders',
    1,
    (chronicle, { id }) =>
      deedsOf(chronicle, 'dealt').filter(({ ship, news }) => ship === id || news.peer.id === id).length,
  ],
  ['benefactors', 20, total('gave', ({ amount }) => amount)],
  ['ironsides', 3, hitsSurvived],
  ['phoenixes', 1, total('rescued', () => true)],
  ['doves', 1, keptThePeace],
  ['talkers', 3, total('said', ({ ours }) => ours)],
  ['explorers', 2, placesFound],
  ['scientists', 3, total('scanned', () => true)],
  [
    'prospectors',
    100,
    sumOf(
      total('refuelled', ({ amount }) => amount),
      total('salvaged', ({ amount }) => amount),
    ),
  ],
  ['voyagers', 2, total('moved', ({ from, to }) => distance(from, to))],
];

function rankOf(count: number, others: readonly number[]): Award['rank'] {
  if (others.length === 0 || others.some((other) => other >= count)) return null;
  return others.some((other) => other > 0) ? 'most' : 'only';
}

/**
 * One for each crew, once the game is over. A crew gets what it did more of than any other. Failing that, it gets what
 * it came nearest to the most in, and one that nobody else has if it can.
 */
export function awardsOf(chronicle: Chronicle): Award[] {
  const { crews, ending } = chronicle;
  if (!ending) return [];
  const claims = AWARDS.flatMap(([type, least, measure]) => {
    const counts = crews.map((crew) => ({ ship: crew.id, count: measure(chronicle, crew) }));
    const most = Math.max(...counts.map(({ count }) => count));
    return counts
      .filter(({ count }) => count >= least)
      .map(({ ship, count }) => {
        const others = counts.flatMap((other) => (other.ship === ship ? [] : [other.count]));
        return { award: { type, ship, count, rank: rankOf(count, others) }, share: count / most };
      });
  }).toSorted((a, b) => Number(a.award.rank === null) - Number(b.award.rank === null) || b.share - a.share);

  const given = new Map<string, Award>();
  for (const mayShare of [false, true]) {
    for (const { award } of claims) {
      const isFree = mayShare || [...given.values()].every(({ type }) => type !== award.type);
      if (isFree && !given.has(award.ship)) given.set(award.ship, award);
    }
  }
  return crews.map(
    (crew) =>
      given.get(crew.id) ?? { type: 'sentries', ship: crew.id, count: turnsPlayed(chronicle, crew), rank: null },
  );
}
