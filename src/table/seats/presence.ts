import { EventEmitter } from 'node:events';
import type { Duty } from '../../views/types.ts';
import { type Identity, seatKey } from './identity.ts';

/** Long enough for a page to be reloaded, or for a phone to find the Wi-Fi again. */
const GRACE_MS = 10_000;

/** A seat's unbroken time at the table. `since` is in epoch milliseconds. */
type Stay = Readonly<{ since: number; timer: NodeJS.Timeout }>;

/**
 * Which seats are connected to a table, and for how long none has been. A console or a screen does not count: it can
 * be on the laptop itself, and so outlives a failure of the Wi-Fi. It emits `change` when a seat comes or goes
 * with no socket opening or closing to say so.
 */
export class Presence extends EventEmitter<{ change: [] }> {
  /** What each connected device of a Master's sees to, by its connection. */
  readonly duties = new Map<string, readonly Duty[]>();
  readonly #sockets = new Map<string, number>();
  readonly #stays = new Map<string, Stay>();
  #links = 0;
  #heardFrom = true;
  #unattendedTurns = 0;

  /** A seat that only polls is present too. */
  hear(identity: Identity): void {
    if (identity.kind !== 'seat') return;
    const key = seatKey(identity);
    const arrives = !this.#stays.has(key);
    this.#prolong(key);
    if (arrives) this.emit('change');
  }

  #prolong(key: string): void {
    this.#heardFrom = true;
    const stay = this.#stays.get(key);
    clearTimeout(stay?.timer);
    const timer = setTimeout(() => this.#lapse(key), GRACE_MS).unref();
    this.#stays.set(key, { since: stay?.since ?? Date.now(), timer });
  }

  #lapse(key: string): void {
    if (this.#sockets.has(key)) return;
    this.#stays.delete(key);
    this.emit('change');
  }

  change(identity: Identity, sockets: 1 | -1): void {
    this.#links += sockets;
    if (identity.kind !== 'seat') return;
    const key = seatKey(identity);
    const count = (this.#sockets.get(key) ?? 0) + sockets;
    if (count > 0) this.#sockets.set(key, count);
    else this.#sockets.delete(key);
    this.#prolong(key);
  }

  /** Whether any seat is connected, or was heard from a moment ago. */
  get isAttended(): boolean {
    return this.#stays.size > 0;
  }

  /** Whether any page is connected, be it only a console or a screen. */
  get isWatched(): boolean {
    return this.#links > 0;
  }

  isOnline(identity: Identity): boolean {
    return this.#sockets.has(seatKey(identity));
  }

  /** When a seat came, if it is connected or was heard from a moment ago. */
  hereSince(identity: Identity): number | null {
    return this.#stays.get(seatKey(identity))?.since ?? null;
  }

  /** Notes a timeout, and says whether it is the last of `turns` in a row with no seat there. The count then restarts. */
  isDesertedAfterTimeout(turns: number): boolean {
    this.#unattendedTurns = this.#heardFrom || this.#sockets.size > 0 ? 0 : this.#unattendedTurns + 1;
    this.#heardFrom = false;
    if (this.#unattendedTurns < turns) return false;
    this.#unattendedTurns = 0;
    return true;
  }
}
