import type { ShipCommand } from '../../../src/rules/model/commands.ts';
import { shipById } from '../../../src/rules/step.ts';
import type { Language } from '../../../src/rules/model/text.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import { Feed } from '../../../src/server/live/feed.ts';
import type { Audience, Identity } from '../../../src/table/seats/identity.ts';
import type { Table } from '../../../src/table/table.ts';
import { MASTER, type Outcome, send, tableOf } from '../../support/table/in-memory.ts';
import { Luck } from '../../support/random/luck.ts';
import { worldFor } from './worlds.ts';

/** A connection that stays open, with each frame pushed to it since the last comparison. */
type Socket = { feed: Feed; pushed: string[] };

function push({ feed, pushed }: Socket): void {
  const frame = feed.next();
  if (frame) pushed.push(JSON.stringify(frame));
}

/** One world of a pair, at its own table, with its own luck for whatever the crew cannot know. */
export class Side {
  readonly table: Table;
  readonly luck: Luck;
  readonly language: Language;
  readonly masterless: boolean;
  readonly sockets: Record<'seat' | 'corridor' | 'roomScreen', Socket>;
  /** The types of the Master's commands that were accepted. */
  readonly obeyed: string[] = [];
  /** This side's ids for what was made in plain sight, by the first world's. */
  readonly made = new Map<string, string>();
  readonly #id: (key: string) => string;
  readonly #seats = new Map<string, Identity>();

  constructor(shared: { seed: number; language: Language }, ownSeed: number, twin: boolean) {
    this.luck = new Luck(ownSeed);
    this.language = shared.language;
    const { world, id } = worldFor(shared.seed, this.luck, twin);
    this.#id = id;
    const listening: Socket[] = [];
    // The script still meddles as a Master would, which only makes the worlds more varied.
    this.masterless = shared.seed % 3 === 0;
    this.table = tableOf(world, () => listening.forEach(push), this.masterless);
    for (const { id: ship, control } of world.ships) {
      if (control !== 'crew') continue;
      this.#seats.set(ship, { kind: 'seat', ship, seat: this.table.join(ship, { roles: ['commander'], title: null }) });
    }
    const socket = (audience: Audience) => ({
      feed: new Feed(this.table, audience, this.language, 'feed'),
      pushed: [],
    });
    this.sockets = {
      seat: socket(id('us')),
      corridor: socket({ kind: 'corridor' }),
      roomScreen: socket({ kind: 'room', ship: id('us') }),
    };
    listening.push(...Object.values(this.sockets));
  }

  get world(): World {
    return this.table.world;
  }

  /** Our crew's one device. */
  get seat(): Identity {
    return this.#seats.get(this.id('us'))!;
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

  master(command: { type: string } & Record<string, unknown>): Outcome {
    const outcome = send(this.table, MASTER, command);
    if ('answer' in outcome && (command.type === 'order' || !('as' in command))) this.obeyed.push(command.type);
    return outcome;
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
