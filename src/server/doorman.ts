import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Language } from '../rules/text.ts';
import type { Hall, Player } from '../table/hall.ts';
import { Rejection } from '../table/rejection.ts';
import { preferredLanguage } from '../words/translator.ts';

/** Twice the 100 a second that clients are promised, since a steady client can straddle two windows. */
const REQUESTS_A_SECOND = 200;
/** At this rate one address would need years to guess a code. */
const WRONG_CODES_A_MINUTE = 20;

export function languageOf(request: FastifyRequest): Language {
  return preferredLanguage(new Negotiator(request.raw).languages());
}

function tokenOf(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

/** Nobody is trusted for being on the network, or on loopback: only a token or a code gets anyone in. */
export class Doorman {
  readonly #hall: Hall;
  readonly #requests = new RateLimiterMemory({ points: REQUESTS_A_SECOND, duration: 1 });
  readonly #wrongCodes = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE, duration: 60 });

  constructor(hall: Hall) {
    this.#hall = hall;
  }

  /** Counts one request against a known token. */
  async pace(token: string): Promise<void> {
    await this.#requests.consume(token).catch(() => {
      throw new Rejection('tooFast');
    });
  }

  /** Turns away an unknown or hasty token before its body is read. */
  readonly screen = async (request: FastifyRequest): Promise<void> => {
    const token = tokenOf(request);
    if (!this.isHost(request) && !this.#hall.playerWith(token)) throw new Rejection('unknownToken');
    await this.pace(token);
  };

  isHost(request: FastifyRequest): boolean {
    return tokenOf(request) === this.#hall.folder.hostToken;
  }

  readonly screenHost = async (request: FastifyRequest): Promise<void> => {
    await this.screen(request);
    if (!this.isHost(request)) throw new Rejection('forbidden');
  };

  /** Looked up afresh as the request is handled, so a seat revoked meanwhile does nothing. */
  player(request: FastifyRequest): Player {
    const player = this.#hall.playerWith(tokenOf(request));
    if (!player) throw new Rejection(this.isHost(request) ? 'forbidden' : 'unknownToken');
    player.table.presence.hear(player.holder);
    return player;
  }

  master(request: FastifyRequest): Player['table'] {
    const { table, holder } = this.player(request);
    if (holder.kind !== 'master') throw new Rejection('forbidden');
    return table;
  }

  /** An address that has guessed too often is refused even a right code, or guessing would still pay. */
  async room(request: FastifyRequest, code: string): Promise<NonNullable<ReturnType<Hall['roomWith']>>> {
    const room = this.#hall.roomWith(code);
    const tries = await (room ? this.#wrongCodes.get(request.ip) : this.#wrongCodes.penalty(request.ip));
    if (tries && tries.consumedPoints > WRONG_CODES_A_MINUTE) throw new Rejection('tooFast');
    if (!room) throw new Rejection('unknownCode');
    await this.pace(code);
    return room;
  }
}
