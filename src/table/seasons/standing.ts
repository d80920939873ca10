import type { Text } from '../../rules/model/text.ts';
import type { Ship, World } from '../../rules/model/world.ts';
import type { Ending } from '../../rules/model/status.ts';
import type { Journal } from '../history/journal.ts';
import { markOf } from '../next/succession.ts';

export type Entrant = Pick<Ship, 'id' | 'name' | 'number' | 'namedBy' | 'colour' | 'emblem'>;

/** What a season needs of a game as it stands. `at` is when that last changed. */
export type Standing = Readonly<{
  mark: string;
  at: number;
  title: Text;
  ships: readonly Entrant[];
  /** Null until the reveal, so that a season cannot tell what the Master still keeps back. */
  places: readonly Pick<Ending['standings'][number], 'ship' | 'place' | 'retired'>[] | null;
}>;

export function standingIn({ title, ships, ending, revealed, practice }: World, mark: string, at: number): Standing {
  const standings = revealed && !practice ? ending?.standings : undefined;
  return {
    mark,
    at,
    title,
    ships: ships
      .filter(({ control }) => control !== 'master')
      .map(({ id, name, number, namedBy, colour, emblem }) => ({ id, name, number, namedBy, colour, emblem })),
    places: standings?.map(({ ship, place, retired }) => ({ ship, place, retired })) ?? null,
  };
}

/** The real game, even while its crews practise in a sector of their own. */
export function standingOf(journal: Journal): Standing {
  const { world, head } = journal;
  return standingIn(world.practice ? journal.worldAt(head.marks.lobby) : world, markOf(journal.entry(0)), head.savedAt);
}
