import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Language } from '../rules/model/text.ts';
import type { GameRegistry, Player } from '../table/game-registry.ts';
import { Rejection } from '../table/rejection.ts';
import { preferredLanguage } from '../words/preferred-language.ts';
import { NoEntry } from './failures.ts';
import { Guesses } from './guesses.ts';
import { Links } from './links.ts';

/** Twice the 100 a second that clients are promised, since a steady client can straddle two windows. */
const REQUESTS_A_SECOND = 200;

export function languageOf(request: FastifyRequest): Language {
  return preferredLanguage(new Negotiator(request.raw).languages());
}

export function tokenOf(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

/** Nobody is trusted for being on the network, or on loopback: only a token or a code gets anyone in. */
export class Auth {
  readonly #registry: GameRegistry;
  readonly #requests = new RateLimiterMemory({ points: REQUESTS_A_SECOND, duration: 1 });
  readonly #guesses = new Guesses();
  readonly links: Links;

  constructor(registry: GameRegistry) {
    this.#registry = registry;
    this.links = new Links(registry);
  }

  /** The way in for any token, since it opens a game that is closed. */
  async admit(token: string): Promise<Player> {
    if (!this.#registry.playerWith(token)) await this.#registry.openFor(token);
    return this.#playerWith(token);
  }

  #playerWith(token: string): Player {
    const player = this.#registry.playerWith(token);
    if (!player) throw new NoEntry('unknownToken', this.links.lossOf(token));
    return player;
  }

  /** Counts one request against a known token. */
  async pace(token: string): Promise<void> {
    await this.#requests.consume(token).catch(() => {
      throw new Rejection('tooFast');
    });
  }

  /** Turns away an unknown or hasty token before its body is read. */
  readonly requireToken = async (request: FastifyRequest): Promise<void> => {
    const token = tokenOf(request);
    if (!this.isHost(request)) await this.admit(token);
    await this.pace(token);
  };

  isHost(request: FastifyRequest): boolean {
    return tokenOf(request) === this.#registry.folder.hostToken;
  }

  readonly #requireHost = async (request: FastifyRequest): Promise<void> => {
    await this.requireToken(request);
    if (!this.isHost(request)) throw new Rejection('forbidden');
  };

  /** A route's options. It is checked again once the body has come, since the token may be replaced meanwhile. */
  readonly hostOnly = {
    onRequest: this.#requireHost,
    preHandler: async (request: FastifyRequest): Promise<void> => {
      if (!this.isHost(request)) await this.#requireHost(request);
    },
  };

  /** Opening a game takes a moment too, so the host is checked once more. */
  async hostsTable(request: FastifyRequest, gameId: string): Promise<Player['table']> {
    const table = await this.#registry.table(gameId);
    await this.hostOnly.preHandler(request);
    return table;
  }

  /** Looked up afresh as the request is handled, so a seat revoked meanwhile does nothing. */
  player(request: FastifyRequest): Player {
    if (this.isHost(request)) throw new Rejection('forbidden');
    const player = this.#playerWith(tokenOf(request));
    player.table.presence.hear(player.identity);
    return player;
  }

  master(request: FastifyRequest): Player['table'] {
    const { table, identity } = this.player(request);
    if (identity.kind !== 'master') throw new Rejection('forbidden');
    return table;
  }

  /** A code that a room once had is no guess: a whole party may scan an old printout. */
  async room(request: FastifyRequest, code: string): Promise<Readonly<{ table: Player['table']; ship: string }>> {
    const room = this.#registry.roomWith(code);
    const loss = room ? null : this.links.lossOf(code);
    if (loss) throw new NoEntry('unknownCode', loss);
    if (!(await this.#guesses.admit(request.ip, !room))) throw new Rejection('tooFast');
    if (!room) throw new Rejection('unknownCode');
    await this.pace(code);
    const table = await this.#registry.table(room.id);
    // A file that was replaced by hand may have other codes.
    const now = this.#registry.roomWith(code);
    if (now?.id !== table.id) throw new Rejection('unknownCode');
    return { table, ship: now.ship };
  }
}
