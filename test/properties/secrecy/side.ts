import type { ShipCommand } from '../../../src/rules/commands.ts';
import { shipById } from '../../../src/rules/step.ts';
import type { Ship, World } from '../../../src/rules/world.ts';
import type { Holder } from '../../../src/table/holder.ts';
import type { Table } from '../../../src/table/table.ts';
import { MASTER, type Outcome, send, tableOf } from '../../rules/table.ts';
import { Luck } from '../luck.ts';
import { worldFor } from './worlds.ts';

/** One world of a pair, at its own table, with its own luck for whatever the crew cannot know. */
export class Side {
  readonly table: Table;
  readonly luck: Luck;
  /** This side's ids for what was made in plain sight, by the first world's. */
  readonly made = new Map<string, string>();
  readonly #id: (key: string) => string;
  readonly #seats = new Map<string, Holder>();

  constructor(sharedSeed: number, ownSeed: number, twin: boolean) {
    this.luck = new Luck(ownSeed);
    const { world, id } = worldFor(sharedSeed, this.luck, twin);
    this.#id = id;
    this.table = tableOf(world);
    for (const { id: ship, control } of world.ships) {
      if (control !== 'crew') continue;
      this.#seats.set(ship, { kind: 'seat', ship, seat: this.table.join(ship, { roles: ['commander'], title: null }) });
    }
  }

  get world(): World {
    return this.table.world;
  }

  get onTurn(): Ship | undefined {
    return shipById(this.world, this.world.turn?.ship ?? '');
  }

  /** This side's id for what the first world calls `key`. */
  id(key: string): string {
    return this.made.get(key) ?? this.#id(key);
  }

  ship(key: string): Ship | undefined {
    return shipById(this.world, this.id(key));
  }

  master(command: object): Outcome {
    return send(this.table, MASTER, command);
  }

  /** From the ship's own room, or from the Master for a ship that has none. */
  crew(ship: Ship, command: ShipCommand): Outcome {
    const seat = this.#seats.get(ship.id);
    return seat ? send(this.table, seat, command) : this.master({ ...command, as: ship.id });
  }
}

/** The world with only these ships and bodies, and only the business that is wholly theirs. */
export function partOf(world: World, ships: readonly Ship[], bodies: World['bodies']): World {
  const has = (id: string | null) => ships.some((ship) => ship.id === id);
  return {
    ...world,
    ships,
    bodies,
    requests: world.requests.filter(({ ship }) => has(ship)),
    channels: world.channels.filter(({ ends }) => ends.every(({ ship }) => has(ship))),
    parties: world.parties.filter(({ ship }) => has(ship)),
  };
}
