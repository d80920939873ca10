import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Bookmark, ClientMessages, Handshake, ServerMessages, Update } from '../../../src/protocol/api.ts';
import type { DraftEdit } from '../../../src/rules/orders/draft.ts';
import type { Language } from '../../../src/rules/model/text.ts';
import type { LogEvent } from '../../../src/views/types.ts';
import { translator } from '../../../src/words/translator.ts';
import { afterUpdate, heldBy } from '../../../src/words/updates.ts';
import type { Client } from './client.ts';

/** What a page holds after the updates that it has been sent. */
export class Screen<View> {
  readonly updates: Update<View>[] = [];
  language: Language = 'en';
  bookmark?: Bookmark;
  view!: View;
  log: readonly LogEvent[] = [];

  take(update: Update<View>) {
    this.updates.push(update);
    Object.assign(this, afterUpdate(this as never, update as never, translator(this.language)));
  }
}

/** A page's socket. Like a page, it comes back by itself until it is closed. */
export class Link<View> extends Screen<View> {
  readonly socket: Socket<ServerMessages<View>, ClientMessages>;
  revoked = false;

  constructor({ url, token }: Client<View>, auth: Partial<Handshake>, options: Partial<ManagerOptions>) {
    super();
    const retries = { reconnectionDelay: 50, reconnectionDelayMax: 200 };
    this.language = auth.language ?? 'en';
    const handshake = (give) => give({ token, language: 'en', held: heldBy(this as never), ...auth });
    this.socket = io(url, { forceNew: true, transports: ['websocket'], ...retries, ...options, auth: handshake });
    this.socket.on('update', (update) => this.take(update));
    this.socket.on('revoked', () => (this.revoked = true));
  }

  /** Resolves with the first update, or rejects with the reason for the refusal. */
  static async open<View>(client: Client<View>, auth: Partial<Handshake> = {}, options: Partial<ManagerOptions> = {}) {
    const link = new Link(client, auth, options);
    await new Promise((resolve, reject) => link.socket.once('update', resolve).once('connect_error', reject)).catch(
      (error: unknown) => {
        link.close();
        throw error;
      },
    );
    return link;
  }

  /** Resolves once `holds` does: now, or after a message. */
  until(holds: (link: this) => unknown) {
    return new Promise<void>((resolve) => {
      // Listeners to any message run before the one that takes it in.
      const look = () => queueMicrotask(() => holds(this) && (this.socket.offAny(look), resolve()));
      this.socket.onAny(look);
      look();
    });
  }

  /** Resolves with the refusal, or null. */
  edit(edit: DraftEdit) {
    return this.socket.emitWithAck('draft', edit);
  }

  /** A round trip that changes nothing, after which every update sent before it has arrived. */
  async settle() {
    await this.edit({} as DraftEdit);
  }

  close() {
    this.socket.close();
  }
}
