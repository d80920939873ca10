import { EventEmitter } from 'node:events';
import type { Loss, NewHostLink } from '../protocol/links.ts';
import type { GameRegistry } from '../table/game-registry.ts';
import { nextOf, tokenIn } from '../table/next/succession.ts';
import { linkHistory } from '../table/seats/losses.ts';
import { hostsToken } from '../table/seats/masterless.ts';
import { Rejection } from '../table/rejection.ts';
import type { Table } from '../table/table.ts';

/** Noted among the former links in a token's place, when the token itself goes on working. */
function wayOnOf(token: string): string {
  return `next ${token}`;
}

/** Replaces the host's links, and knows why any token or code has stopped working. */
export class Links extends EventEmitter<{ hostToken: [] }> {
  readonly #registry: GameRegistry;

  constructor(registry: GameRegistry) {
    super();
    this.#registry = registry;
    registry.on('deleted', (table) => this.#noteDeleted(table));
    for (const table of registry.tables) this.replaceIfRevived(table);
  }

  /** Null for one that never worked here, as far as can be known. */
  lossOf(secret: string): Loss | null {
    const { tables, folder } = this.#registry;
    const losses = tables.flatMap(({ journal }) => linkHistory(journal).get(secret) ?? []);
    return losses[0] ?? folder.formerLinks.lossOf(secret);
  }

  /** The old token could list every game's own, so those of the unfinished games go with it. */
  replaceHostToken(): NewHostLink {
    const { folder, tables } = this.#registry;
    const old = folder.hostToken;
    try {
      folder.replaceHostToken();
    } catch (error) {
      throw new Rejection('notStored', error);
    }
    const finished = tables.filter(({ world }) => world.status === 'over');
    this.#note([old, ...finished.map(({ journal }) => wayOnOf(hostsToken(journal)))], 'linkReplaced');
    this.emit('hostToken');
    // Oldest first, so that the host's list keeps its order.
    const unfinished = tables
      .filter(({ world }) => world.status !== 'over')
      .toSorted((a, b) => a.journal.head.savedAt - b.journal.head.savedAt);
    const left = unfinished.filter((table) => !this.#attempt(() => this.replaceGameToken(table)));
    return { token: folder.hostToken, gamesLeft: left.length };
  }

  /** Whether a replaced host's link could list this token. It still opens its finished game, but may begin no other. */
  isExposed(token: string): boolean {
    return this.#registry.folder.formerLinks.lossOf(wayOnOf(token)) !== null;
  }

  /** Answers the new token of the game's Master or, with no Master, of the host's seat. */
  replaceGameToken(table: Table): string {
    const old = hostsToken(table.journal);
    table.replaceLink();
    this.#note([old], 'linkReplaced');
    // Whoever had the old one may have followed it.
    const next = nextOf(this.#registry.tables, table);
    if (next && tokenIn(next, old) === hostsToken(next.journal)) this.replaceGameToken(next);
    return hostsToken(table.journal);
  }

  /** An older copy of a game, imported or put back, must not bring a replaced link back with it. */
  replaceIfRevived(table: Table): void {
    const loss = this.#registry.folder.formerLinks.lossOf(hostsToken(table.journal));
    if (loss === 'linkReplaced') this.#attempt(() => this.replaceGameToken(table));
  }

  #noteDeleted({ journal }: Table): void {
    const { formerLinks } = this.#registry.folder;
    const secrets = [...linkHistory(journal).keys()].filter((secret) => !formerLinks.lossOf(secret));
    this.#note(secrets, 'gameDeleted');
  }

  #note(secrets: readonly string[], loss: Loss): void {
    this.#attempt(() => this.#registry.folder.formerLinks.add(secrets, loss));
  }

  /** For work that follows on something already done, whose request it must not fail. */
  #attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#registry.warn(error);
      return false;
    }
  }
}
