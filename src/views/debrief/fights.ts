import { blowsOf, deedsOf, isCrew, timelineOf } from './lookups.ts';
import { valueAt } from './timeline.ts';
import type { Chronicle, Highlight } from './types.ts';

/** A lighter volley is not worth the telling. */
const LEAST_DAMAGE = 2;

/** Every volley that did damage. One that destroyed its target is a kill. */
function volleys(chronicle: Chronicle): Highlight[] {
  const losses = deedsOf(chronicle, 'shipLost');
  return deedsOf(chronicle, 'fired').flatMap(({ frame, ship, news: { target, damage } }) => {
    if (!target || damage === 0) return [];
    const fatal = losses.some((loss) => loss.frame === frame && loss.ship === target.id);
    return [{ type: fatal ? 'kill' : 'heaviestVolley', frame, ship, other: target.id, count: damage }];
  });
}

/** The latest first. */
export function kills(chronicle: Chronicle): Highlight[] {
  return volleys(chronicle)
    .filter(({ type }) => type === 'kill')
    .toReversed();
}

/** Only the winner's kills can have decided anything. */
export function decisiveShot(chronicle: Chronicle): Highlight[] {
  return kills(chronicle)
    .flatMap((kill) => (kill.ship === chronicle.ending?.winner ? [{ ...kill, type: 'decisiveShot' as const }] : []))
    .slice(0, 1);
}

/** Crews' ships that were lost with no shot to blame: to boarders, by their own hand, or to anything else. */
export function wrecks(chronicle: Chronicle): Highlight[] {
  const [shot, blows] = [kills(chronicle), blowsOf(chronicle)];
  return deedsOf(chronicle, 'shipLost').flatMap(({ frame, ship, news }): Highlight[] => {
    const isOnIt = (blow: Pick<Highlight, 'frame' | 'other'>): boolean => blow.frame === frame && blow.other === ship;
    if (!news.pod || shot.some(isOnIt)) return [];
    const raid = blows.find((blow) => isOnIt(blow) && blow.damage + blow.loot.length > 0);
    const type = news.abandoned ? 'scuttled' : raid ? 'holed' : 'wrecked';
    return [{ type, frame, ship, other: raid?.ship ?? null, count: 0 }];
  });
}

export function heaviestVolley(chronicle: Chronicle): Highlight[] {
  return volleys(chronicle)
    .filter(({ type, count }) => type === 'heaviestVolley' && count >= LEAST_DAMAGE)
    .toSorted((a, b) => b.count - a.count)
    .slice(0, 1);
}

export function firstBlood(chronicle: Chronicle): Highlight[] {
  return blowsOf(chronicle)
    .filter(({ ship, other, damage }) => damage > 0 && isCrew(chronicle, ship) && isCrew(chronicle, other))
    .slice(0, 1)
    .map(({ frame, ship, other, damage }) => ({ type: 'firstBlood', frame, ship, other, count: damage }));
}

/** Blows by a ship that was cloaked until that turn, the hardest first. */
export function ambushes(chronicle: Chronicle): Highlight[] {
  return blowsOf(chronicle)
    .filter(
      ({ frame, ship, damage }) =>
        damage > 0 && valueAt(timelineOf(chronicle.things, ship), frame - 1)?.gauges?.cloaked,
    )
    .map(({ frame, ship, other, damage }): Highlight => ({ type: 'ambush', frame, ship, other, count: damage }))
    .toSorted((a, b) => b.count - a.count);
}

export function robberies(chronicle: Chronicle): Highlight[] {
  return blowsOf(chronicle).flatMap(({ frame, ship, other, loot }) =>
    loot[0] === undefined ? [] : [{ type: 'robbery', frame, ship, other, count: loot.length, text: loot[0] }],
  );
}
