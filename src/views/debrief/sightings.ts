import { distance, sameCell } from '../../rules/model/space.ts';
import { deedsOf, timelineOf } from './lookups.ts';
import { stepsBy, valueAt } from './timeline.ts';
import type { Chronicle, Crew, Highlight } from './types.ts';

/** A miss is near when this much more radar would have reached. */
const BEYOND_RADAR = 1;

/** Crews that began in sight of each other have not met, and nor has one that was only told where another is. */
export function firstContact({ crews, things }: Chronicle): Highlight[] {
  const firsts = crews.flatMap((crew) =>
    crews.flatMap((other) =>
      timelineOf(crew.chart, other.id)
        .flatMap(([frame, belief]): Highlight[] => {
          if (!belief?.seen) return [];
          // A contact that the white sheet no longer shows was on the red one, before the move.
          const from = valueAt(timelineOf(things, crew.id), belief.seen === 'onSheet' ? frame : frame - 1);
          const count = distance(from?.at ?? belief.at, belief.at);
          const inReach = belief.seen === 'onSheet' || count <= (from?.gauges?.radar ?? 0);
          return inReach ? [{ type: 'firstContact', frame, ship: crew.id, other: other.id, count }] : [];
        })
        .slice(0, 1),
    ),
  );
  return firsts.some(({ frame }) => frame === 0) ? [] : firsts.toSorted((a, b) => a.frame - b.frame);
}

/** Whether a crew had the other on a sheet in that round, the one before or the one after. */
function sawAbout({ frames }: Chronicle, crew: Crew, other: Crew, round: number): boolean {
  const sightings = timelineOf(crew.chart, other.id);
  const from = frames.findIndex((frame) => frame.round >= round - 1);
  const to = frames.findLastIndex((frame) => frame.round <= round + 1);
  return sightings
    .slice(Math.max(0, stepsBy(sightings, from) - 1), stepsBy(sightings, to))
    .some(([, belief]) => belief?.seen === 'onSheet' || (belief?.seen ?? -Infinity) >= round - 1);
}

export function nearMiss(chronicle: Chronicle): Highlight[] {
  const { crews, frames, things } = chronicle;
  const shots = deedsOf(chronicle, 'fired');
  const fought = (pair: readonly (string | undefined)[], round: number): boolean =>
    shots.some(
      ({ frame, ship, news }) =>
        pair.includes(ship) && pair.includes(news.target?.id) && Math.abs((frames[frame]?.round ?? 0) - round) <= 1,
    );
  let nearest: Highlight | null = null;
  for (const [frame, { ship, round }] of frames.entries()) {
    const crew = crews.find(({ id }) => id === ship);
    const ours = crew && valueAt(timelineOf(things, crew.id), frame);
    if (!ours?.gauges || !crew) continue;
    // A ship that stays where it is passes nobody.
    if (sameCell(ours.at, valueAt(timelineOf(things, crew.id), frame - 1)?.at ?? ours.at)) continue;
    for (const other of crews) {
      const theirs = other === crew ? null : valueAt(timelineOf(things, other.id), frame);
      if (!theirs?.gauges) continue;
      const count = distance(ours.at, theirs.at);
      const reach = Math.max(ours.gauges.radar, theirs.gauges.radar) + BEYOND_RADAR;
      if (count > reach || (nearest && count >= nearest.count)) continue;
      if (sawAbout(chronicle, crew, other, round) || sawAbout(chronicle, other, crew, round)) continue;
      if (!fought([crew.id, other.id], round))
        nearest = { type: 'nearMiss', frame, ship: crew.id, other: other.id, count };
    }
  }
  return nearest ? [nearest] : [];
}

/** A cloaked ship in a crew's own cell or the next, with that crew on its radar. The nearest first. */
export function unseenNeighbours({ crews, frames, things }: Chronicle): Highlight[] {
  const cloakers = crews.filter(({ id }) => timelineOf(things, id).some(([, truth]) => truth?.gauges?.cloaked));
  const found = frames.flatMap(({ ship }, frame) => {
    const crew = cloakers.find(({ id }) => id === ship);
    const ours = crew && valueAt(timelineOf(things, crew.id), frame);
    if (!crew || !ours?.gauges?.cloaked) return [];
    return crews.flatMap(({ id }): Highlight[] => {
      const belief = valueAt(timelineOf(crew.chart, id), frame);
      const count = belief?.seen === 'onSheet' ? distance(ours.at, belief.at) : Infinity;
      return count <= 1 ? [{ type: 'unseen', frame, ship: crew.id, other: id, count }] : [];
    });
  });
  return found.toSorted((a, b) => a.count - b.count);
}
