import { share } from '../../rules/missions/goals.ts';
import { sameItem } from '../../rules/ship/cargo.ts';
import { blowsOf } from './lookups.ts';
import { valueAt } from './timeline.ts';
import type { Chronicle, Crew, Highlight } from './types.ts';

/** A crew that ends within these of completing its mission has only just missed it. */
const CLOSE = { cells: 4, turns: 2 };

type Change = Readonly<{ frame: number; crew: Crew; lead: NonNullable<Crew['leading'][number][1]> }>;

/** When the radio began to name each crew, or ceased to, with what it said then. Oldest first. */
function changes({ crews }: Chronicle, way: 'began' | 'ceased'): Change[] {
  const all = crews.flatMap((crew) =>
    crew.leading.flatMap(([frame, now], n) => {
      const before = crew.leading[n - 1]?.[1] ?? null;
      const [lead, missing] = way === 'began' ? [now, before] : [before, now];
      return lead && !missing ? [{ frame, crew, lead }] : [];
    }),
  );
  return all.toSorted((a, b) => a.frame - b.frame);
}

function advancesAt({ progress }: Crew, frame: number): boolean {
  return (valueAt(progress, frame)?.done ?? 0) > (valueAt(progress, frame - 1)?.done ?? 0);
}

/** Each time that a blow ended a crew's lead, the latest first. A leader that did its objective was not stopped. */
export function stops(chronicle: Chronicle): Highlight[] {
  const blows = blowsOf(chronicle).filter(({ damage, loot }) => damage > 0 || loot.length > 0);
  const begun = changes(chronicle, 'began');
  return changes(chronicle, 'ceased')
    .flatMap(({ frame, crew, lead: { carrying, turnsLeft } }): Highlight[] => {
      const blow = blows.findLast((one) => one.frame === frame && one.other === crew.id);
      if (!blow || advancesAt(crew, frame)) return [];
      const told = { frame, ship: blow.ship, other: crew.id, count: turnsLeft ?? 0 };
      const prize = carrying !== null && blow.loot.some((item) => sameItem(item, carrying));
      const takesOver = begun.some((next) => next.frame === frame && next.crew.id === blow.ship);
      if (prize && takesOver) return [{ ...told, type: 'snatch', text: carrying }];
      return [{ ...told, type: turnsLeft === 1 ? 'stoppedAtLast' : 'stopped' }];
    })
    .toReversed();
}

/**
 * Where the radio names nobody, the lead is the greatest share of a mission done. It is judged as each round ends, or
 * moving first would pass for overtaking.
 */
function overtakings({ crews, frames }: Chronicle): Highlight[] {
  const found: Highlight[] = [];
  let leader: string | null = null;
  for (const [end, { round }] of frames.entries()) {
    if ((frames[end + 1]?.round ?? round) === round) continue;
    const [first, second] = crews
      .map(({ id, progress }) => ({ id, progress, done: share(valueAt(progress, end) ?? { done: 0, of: 0 }) }))
      .toSorted((a, b) => b.done - a.done);
    if (!first || !second || first.done === second.done || first.id === leader) continue;
    const [frame = end] = first.progress.findLast(([since]) => since <= end && frames[since]?.round === round) ?? [];
    if (leader !== null && first.done < 1)
      found.push({ type: 'overtakes', frame, ship: first.id, other: leader, count: 0 });
    leader = first.id;
  }
  return found;
}

/** The first change of lead, and then the others from the last back, since those settled the game. */
export function leads(chronicle: Chronicle): Highlight[] {
  const begun = changes(chronicle, 'began');
  const snatches = stops(chronicle).filter(({ type }) => type === 'snatch');
  const announced = begun
    .filter(({ frame, crew }) => !snatches.some((snatch) => snatch.frame === frame && snatch.ship === crew.id))
    .map(({ frame, crew, lead: { carrying } }): Highlight => {
      const told = { frame, ship: crew.id, other: null, count: 0 };
      return carrying === null ? { ...told, type: 'takesLead' } : { ...told, type: 'takesPrize', text: carrying };
    });
  const all = begun.length > 0 ? announced : overtakings(chronicle);
  return [...all.slice(0, 1), ...all.slice(1).toReversed()];
}

/** The crews that did not win, and had all but done it. The nearest first. */
export function nearThings({ crews, ending, frames }: Chronicle): Highlight[] {
  const found = crews.flatMap(({ id, brink }): Highlight[] => {
    if (!ending || !brink || id === ending.winner || brink.cells > CLOSE.cells || brink.turns > CLOSE.turns) return [];
    const told = { frame: frames.length - 1, ship: id, other: null };
    return [
      brink.cells > 0
        ? { ...told, type: 'cellsShort', count: brink.cells }
        : { ...told, type: 'turnsShort', count: Math.max(1, brink.turns) },
    ];
  });
  return found.toSorted((a, b) => a.count - b.count);
}

export function winningMove({ crews, ending }: Chronicle): Highlight[] {
  const winner = crews.find(({ id }) => id === ending?.winner);
  const [frame, progress] = winner?.progress.at(-1) ?? [];
  if (!winner || frame === undefined || !progress || progress.done < progress.of) return [];
  return [{ type: 'winningMove', frame, ship: winner.id, other: null, count: progress.of }];
}
