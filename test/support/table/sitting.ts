import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Role } from '../../../src/rules/model/crew.ts';
import type { DraftEdit } from '../../../src/rules/orders/draft.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { atOnce } from '../../../src/store/slices.ts';
import { GameRegistry } from '../../../src/table/game-registry.ts';
import type { Identity } from '../../../src/table/seats/identity.ts';
import { Rejection } from '../../../src/table/rejection.ts';
import { logOf, viewOf } from '../../../src/table/audience-views.ts';
import type { CrewView, MasterView } from '../../../src/views/types.ts';
import { met } from '../rules/met.ts';
import type { Asked } from '../server/client.ts';
import { OFFICERS } from '../server/game.ts';
import { setupOf, STAY } from '../scenario.ts';
import { newFolder, removeFolder } from '../server/server.ts';

export function addGame(registry: GameRegistry, scenario: string, seed = 1) {
  return registry.newGame(setupOf(scenario), scenario, seed);
}

/** The code that `work` is refused with, or null. */
export function refusalOf(work: () => unknown) {
  try {
    work();
    return null;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    met.add(`refusal ${error.message}`);
    return error.message;
  }
}

/**
 * A game at the real table and store, in this process, where a test can move time. Each room has one device.
 * `who` is `master` or a ship's id.
 */
export class Sitting {
  readonly warnings: unknown[] = [];
  data = newFolder();
  registry = this.#openRegistry();
  readonly #gameId: string;
  readonly #identities = new Map<string, Identity>([['master', { kind: 'master' }]]);
  #commands = 0;

  constructor(scenario: string, seed?: number) {
    this.#gameId = addGame(this.registry, scenario, seed).id;
    for (const { ship } of this.table.journal.roster.rooms) this.#identities.set(ship, this.join(ship, OFFICERS));
  }

  #openRegistry() {
    return new GameRegistry(new DataFolder(this.data), (error) => this.warnings.push(error));
  }

  get table() {
    const table = atOnce(this.registry.opening(this.#gameId));
    if (!table) throw new Error('The game did not open');
    return table;
  }

  get file() {
    return join(this.data, 'games', `${this.#gameId}.plancia`);
  }

  join(ship: string, roles: Role[]): Identity {
    return { kind: 'seat', ship, seat: this.table.join(ship, { roles, title: null }) };
  }

  identity(who: string) {
    return this.#identities.get(who) as Identity;
  }

  give(who: string, command: Asked) {
    return this.table.submit(this.identity(who), { id: `c${++this.#commands}`, ...command });
  }

  /** The crew on turn gives its order. */
  play(order: Order = STAY) {
    const { ship = '', id = '' } = this.table.world.turn ?? {};
    this.give(ship, { type: 'order', turn: id, order });
  }

  edit(ship: string, edit: DraftEdit) {
    this.table.editDraft(this.identity(ship), ship, edit);
  }

  view(ship: string) {
    return viewOf(this.table, ship, 'en') as CrewView;
  }

  get master() {
    return viewOf(this.table, null, 'en') as MasterView;
  }

  log(ship: string | null) {
    const log = logOf(this.table, ship, 0, 'en');
    for (const { type } of log) met.add(`news ${type}`);
    return log;
  }

  /** Stops as Ctrl-C does, and starts again. */
  restart(meanwhile?: () => void) {
    this.registry.close();
    meanwhile?.();
    this.registry = this.#openRegistry();
  }

  /** Starts again from the files as they are at this moment, as after a kill. */
  crash(meanwhile?: () => void) {
    const copy = newFolder();
    cpSync(this.data, copy, { recursive: true });
    this.close();
    this.data = copy;
    meanwhile?.();
    this.registry = this.#openRegistry();
  }

  close() {
    this.registry.close();
    removeFolder(this.data);
  }
}
