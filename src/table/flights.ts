import { randomInt } from 'node:crypto';
import { newWorld, type Setup } from '../rules/model/setup.ts';
import { unsavedGame } from '../store/unsaved.ts';
import { firstEntry } from './history/journal.ts';
import { Rejection } from './rejection.ts';
import { identityOf, type Seated } from './seats/identity.ts';
import { hostsToken, withoutMaster } from './seats/masterless.ts';
import { newRoster } from './seats/roster.ts';
import { Table, type TableHooks } from './table.ts';

type Flight = Readonly<{ home: Table; table: Table }>;

/**
 * The first flights of people who wait in a lobby: one at most for each seat, kept in memory alone, and gone once its
 * game starts or its seat does. No code leads to one, and no list shows it.
 */
export class Flights {
  /** By the token of the seat that waits. */
  readonly #flights = new Map<string, Flight>();
  readonly #hooks: TableHooks;

  constructor(hooks: TableHooks) {
    this.#hooks = hooks;
  }

  get tables(): Table[] {
    return [...this.#flights.values()].map(({ table }) => table);
  }

  /** The token of this seat's flight: the one under way, or else a new one. */
  board(home: Table, { seat }: Seated, setup: Setup): string {
    if (home.world.status !== 'lobby') throw new Rejection({ code: 'alreadyStarted' });
    const earlier = this.#flights.get(seat.token)?.table;
    if (earlier && earlier.world.status !== 'over') return hostsToken(earlier.journal);
    this.#end(seat.token);
    const world = newWorld(withoutMaster(setup, undefined), randomInt(2 ** 32));
    const roster = newRoster(world, true, this.#hooks.newCode);
    const table = new Table(unsavedGame(firstEntry(world, roster, '')), this.#hooks);
    this.#flights.set(seat.token, { home, table });
    table.submit({ kind: 'master' }, { id: 'start', type: 'start' });
    return hostsToken(table.journal);
  }

  /** Whether somebody who waits in this lobby has a flight's page open. */
  isFlownFrom(lobby: Table): boolean {
    return [...this.#flights.values()].some(({ home, table }) => home === lobby && table.presence.isWatched);
  }

  /** Ends the flights that have no seat in a lobby to go back to. */
  recall(): void {
    for (const [token, { home }] of this.#flights) {
      if (home.world.status !== 'lobby' || !identityOf(home.journal.roster, token)) this.#end(token);
    }
  }

  #end(token: string): void {
    const flight = this.#flights.get(token);
    if (!flight) return;
    this.#flights.delete(token);
    flight.table.close();
    this.#hooks.publish(flight.table);
  }
}
