import { EventEmitter } from 'node:events';
import type { Loss, NewHostLink } from '../protocol/links.ts';
import type { GameRegistry } from '../table/game-registry.ts';
import { firstOf, markOf, nextOf, tokenIn } from '../table/next/succession.ts';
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
    registry.on('opened', (table) => void this.#replaceIfRevived(table));
  }

  /** Null for one that never worked here, as far as can be known. */
  lossOf(secret: string): Loss | null {
    const { games, folder } = this.#registry;
    const [loss] = games.flatMap(({ losses }) => losses.find(([lost]) => lost === secret)?.[1] ?? []);
    return loss ?? folder.formerLinks.lossOf(secret);
  }

  /** The old token could list every game's own, so those of the unfinished games go with it. */
  async replaceHostToken(): Promise<NewHostLink> {
    const { folder, games } = this.#registry;
    const old = folder.hostToken;
    try {
      folder.replaceHostToken();
    } catch (error) {
      throw new Rejection('notStored', error);
    }
    const finished = games.filter(({ status }) => status === 'over');
    this.#note([old, ...finished.map((game) => wayOnOf(game.hostsToken))], 'linkReplaced');
    this.emit('hostToken');
    // Oldest first, so that the host's list keeps its order.
    const unfinished = games.filter(({ status }) => status !== 'over').toSorted((a, b) => a.savedAt - b.savedAt);
    let gamesLeft = 0;
    for (const { id } of unfinished) {
      if (!(await this.#attempt(async () => this.replaceGameToken(await this.#registry.table(id))))) gamesLeft += 1;
    }
    return { token: folder.hostToken, gamesLeft };
  }

  /** Whether a replaced host's link could list this token. It still opens its finished game, but may begin no other. */
  isExposed(token: string): boolean {
    return this.#registry.folder.formerLinks.lossOf(wayOnOf(token)) !== null;
  }

  /** Answers the new token of the game's Master or, with no Master, of the host's seat. */
  async replaceGameToken(table: Table): Promise<string> {
    const old = hostsToken(table.journal);
    table.replaceLink();
    this.#note([old], 'linkReplaced');
    // Whoever had the old one may have followed it.
    const next = nextOf(this.#registry.games, markOf(firstOf(table)));
    if (next && tokenIn(next, old) === next.hostsToken)
      await this.replaceGameToken(await this.#registry.table(next.id));
    return hostsToken(table.journal);
  }

  #isRevived(token: string): boolean {
    return this.#registry.folder.formerLinks.lossOf(token) === 'linkReplaced';
  }

  /** An older copy of a game, imported or put back, must not bring a replaced link back with it. */
  async #replaceIfRevived(table: Table): Promise<void> {
    if (this.#isRevived(hostsToken(table.journal))) await this.#attempt(() => this.replaceGameToken(table));
  }

  /** So that the host is never handed a link that dies as its game opens. */
  async replaceAllRevived(): Promise<void> {
    for (const { id } of this.#registry.games.filter((game) => this.#isRevived(game.hostsToken))) {
      await this.#attempt(async () => this.#replaceIfRevived(await this.#registry.table(id)));
    }
  }

  #noteDeleted({ journal }: Table): void {
    const { formerLinks } = this.#registry.folder;
    const secrets = [...linkHistory(journal).keys()].filter((secret) => !formerLinks.lossOf(secret));
    this.#note(secrets, 'gameDeleted');
  }

  #note(secrets: readonly string[], loss: Loss): void {
    void this.#attempt(() => this.#registry.folder.formerLinks.add(secrets, loss));
  }

  /** For work that follows on something already done, whose request it must not fail. */
  async #attempt(work: () => unknown): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.#registry.warn(error);
      return false;
    }
  }
}
