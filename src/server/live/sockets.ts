import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import type { ApiError, ClientMessages, Handshake, ServerMessages } from '../../protocol/api.ts';
import { draftEditSchema } from '../../protocol/drafts.ts';
import { dutiesSchema } from '../../protocol/duties.ts';
import { PING_MS } from '../../protocol/limits.ts';
import { handshakeSchema } from '../../protocol/requests.ts';
import { shipById } from '../../rules/step.ts';
import type { GameRegistry, Player } from '../../table/game-registry.ts';
import { type Audience, audienceOf, identityOf } from '../../table/seats/identity.ts';
import { onwardFrom } from '../../table/next/succession.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Table } from '../../table/table.ts';
import { shipAt } from '../../table/audience-views.ts';
import type { Auth } from '../auth.ts';
import { failureOf, parsed } from '../failures.ts';
import { Feed } from './feed.ts';

type Visitor = Player & Handshake & Readonly<{ audience: Audience }>;
type Link = Socket<ClientMessages, ServerMessages, DefaultEventsMap, Visitor>;
type Following = Readonly<{ feed: Feed; links: Set<Link> }>;

const MOST_MESSAGE_BYTES = 4096;

/** Sockets bypass Fastify, so another site's page is turned away here. */
export function isOwnOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin === undefined || URL.parse(headers.origin)?.host === headers.host;
}

/** Pushes views and logs, and takes draft edits. */
export class LiveUpdates {
  readonly #io: Server<ClientMessages, ServerMessages, DefaultEventsMap, Visitor>;
  readonly #followings = new WeakMap<Table, Map<string, Following>>();
  readonly #registry: GameRegistry;
  readonly #auth: Auth;

  constructor(http: HttpServer, registry: GameRegistry, auth: Auth) {
    this.#registry = registry;
    this.#auth = auth;
    this.#io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: MOST_MESSAGE_BYTES,
      pingInterval: PING_MS,
      // A ping may wait behind a whole room's traffic, and dropping the link would only add to that.
      pingTimeout: 20_000,
      // A small window keeps each phone's compressor near 64 KB.
      perMessageDeflate: { threshold: 256, serverMaxWindowBits: 13, zlibDeflateOptions: { memLevel: 6 } },
      httpCompression: { threshold: 256 },
      allowRequest: (request, decide) => decide(null, isOwnOrigin(request)),
    });
    this.#io.use((link, next) => {
      this.#admit(link).then(
        () => next(),
        (thrown: unknown) => {
          const { code, loss } = failureOf(thrown, 'en').error;
          next(Object.assign(new Error(code), { data: { loss } }));
        },
      );
    });
    this.#io.on('connection', (link) => this.#guarded(() => this.#follow(link)));
    registry.on('change', (table) => this.#guarded(() => this.#publish(table)));
    registry.on('followed', (table) => {
      for (const { links } of this.#followings.get(table)?.values() ?? []) for (const link of links) this.#leadOn(link);
    });
  }

  /** Each link is told only its own way on. */
  #leadOn(link: Link): void {
    const { table, identity, token, ship } = link.data;
    const onward = ship === undefined && onwardFrom(this.#registry.games, table, identity, token);
    if (onward) link.emit('next', onward);
  }

  /** A command that is already stored must be acknowledged, whatever goes wrong in showing it. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#registry.warn(error);
    }
  }

  async #admit(link: Link): Promise<void> {
    const handshake = parsed(handshakeSchema, link.handshake.auth);
    const player = await this.#auth.admit(handshake.token);
    const audience = audienceOf(player.identity, handshake.ship);
    if (typeof audience === 'string') shipAt(player.table, audience);
    await this.#auth.pace(handshake.token);
    link.data = { ...player, ...handshake, audience };
  }

  #follow(link: Link): void {
    const { table, identity, token, audience, language, held } = link.data;
    // It may have been revoked since it was admitted. The page comes back, and is then told why.
    if (!identityOf(table.journal.roster, token)) return void link.disconnect();
    table.presence.change(identity, 1);
    const followings = this.#followings.get(table) ?? new Map<string, Following>();
    const key = JSON.stringify([audience, language]);
    link.on('disconnect', () => {
      // The feed stays, for the page to take up where it left off.
      followings.get(key)?.links.delete(link);
      table.presence.change(identity, -1);
      table.presence.duties.delete(link.id);
      this.#guarded(() => this.#publish(table));
    });
    link.on('draft', (edit, reply) => {
      void this.#editDraft(link, edit).then((error) => typeof reply === 'function' && reply(error));
    });
    link.on('duties', (taken) => {
      const { data: duties } = dutiesSchema.safeParse(taken);
      if (!duties || identity.kind !== 'master') return;
      table.presence.duties.set(link.id, duties);
      this.#guarded(() => this.#publish(table));
    });
    // The others first, so that the feed is current when the newcomer joins it.
    this.#publish(table);
    const following = followings.get(key) ?? {
      feed: new Feed(table, audience, language, randomUUID()),
      links: new Set(),
    };
    if (following.links.size === 0) following.feed.next();
    this.#followings.set(table, followings.set(key, following));
    following.links.add(link);
    this.#leadOn(link);
    link.emit('update', { ...following.feed.first(held), ...(identity.kind === 'seat' && { seat: identity.seat.id }) });
  }

  async #editDraft(link: Link, edit: unknown): Promise<ApiError | null> {
    const { table, token, audience, language } = link.data;
    try {
      await this.#auth.pace(token);
      const identity = identityOf(table.journal.roster, token);
      if (!identity || typeof audience !== 'string') throw new Rejection('forbidden');
      table.editDraft(identity, audience, parsed(draftEditSchema, edit));
      return null;
    } catch (error) {
      return failureOf(error, language).error;
    }
  }

  #publish(table: Table): void {
    const followings = [...(this.#followings.get(table)?.values() ?? [])];
    for (const { feed, links } of followings) {
      const shipIsGone = typeof feed.audience === 'string' && !shipById(table.world, feed.audience);
      for (const link of links) {
        const admitted = identityOf(table.journal.roster, link.data.token);
        if (admitted && !shipIsGone) continue;
        links.delete(link);
        link.emit('revoked', admitted ? 'shipGone' : this.#auth.links.lossOf(link.data.token));
        // Disconnecting publishes in its turn, which must wait until this round of sending is over.
        setImmediate(() => link.disconnect());
      }
      const update = links.size > 0 && feed.next();
      if (update) this.#io.to([...links].map(({ id }) => id)).emit('update', update);
    }
  }

  /** Drops the links without a goodbye, so that pages keep trying to come back. */
  close(): void {
    this.#io.engine.close();
  }
}
