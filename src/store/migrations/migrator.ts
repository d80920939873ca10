import type { World } from '../../rules/model/world.ts';
import type { Entry, NewEntry, Scratch } from '../format.ts';
import { type PackedWorld, unpacked } from '../history/rows.ts';
import { toFormat2 } from './format-2.ts';
import type { Migration, Step } from './migration.ts';

/** The first leads from format 1 to 2, and so on. None is ever removed, or changed once it has been released. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

// Below, today's types stand for every format's, and only the keys that all of them have are read.
function run<Value>(step: Step | undefined, old: Value, context: unknown): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the corpus proves each step on real saves
  return step ? (step(old as never, context as never) as Value) : old;
}

function migratedWorld({ withNews, steps }: Migration, old: World): World {
  const change = (news: object): object => run(steps.news, news, old);
  const ships = old.ships.map((ship) => run(steps.ship, run(withNews, ship, change), old));
  return run(steps.world, { ...old, ships }, old);
}

function migratedEntry({ steps }: Migration, old: Entry, world: World | null): Entry {
  const events = old.events.map((event) => ({ ...event, news: run(steps.news, event.news, world) }));
  const roster = old.roster && run(steps.roster, old.roster, world);
  return run(steps.entry, { ...old, format: old.format + 1, events, ...(roster && { roster }) }, world);
}

function migratedScratch({ steps }: Migration, old: Scratch, world: World | null): Scratch {
  const drafts = old.drafts.map(([ship, draft]) => [ship, run(steps.draft, draft, world)] as const);
  return run(steps.scratch, { ...old, drafts }, world);
}

/** Brings one save up to the current format: its entries in their order, then its scratch. */
export class Migrator {
  readonly #migrations: readonly Migration[];
  /** The latest world, as each migration was given it. */
  readonly #worlds: (World | null)[] = [];

  constructor(format: number, migrations = MIGRATIONS) {
    this.#migrations = migrations.slice(format - 1);
  }

  /** The world comes back whole, since a patch between two old worlds does not fit their migrated forms. */
  next(stored: Entry, packed: PackedWorld): NewEntry {
    let entry = stored;
    let world = packed === null ? null : unpacked(this.#worlds[0] ?? null, packed, this.#migrations[0]?.withPatch);
    for (const [place, migration] of this.#migrations.entries()) {
      if (world) this.#worlds[place] = world;
      entry = migratedEntry(migration, entry, this.#worlds[place] ?? null);
      world &&= migratedWorld(migration, world);
    }
    return { entry, world };
  }

  scratch(stored: Scratch): Scratch {
    return this.#migrations.reduce(
      (scratch, migration, place) => migratedScratch(migration, scratch, this.#worlds[place] ?? null),
      stored,
    );
  }
}
