import { type Identity, seatKey } from './identity.ts';

/**
 * Which seats are connected to a table, and for how long none has been. A console or a screen does not count: it can
 * be on the laptop itself, and so outlives a failure of the Wi-Fi.
 */
export class Presence {
  readonly #sockets = new Map<string, number>();
  #heardFrom = true;
  #unattendedTurns = 0;

  /** A seat that only polls is present too. */
  hear(identity: Identity): void {
    if (identity.kind === 'seat') this.#heardFrom = true;
  }

  change(identity: Identity, sockets: 1 | -1): void {
    if (identity.kind !== 'seat') return;
    const key = seatKey(identity);
    const count = (this.#sockets.get(key) ?? 0) + sockets;
    if (count > 0) this.#sockets.set(key, count);
    else this.#sockets.delete(key);
    this.hear(identity);
  }

  isOnline(identity: Identity): boolean {
    return this.#sockets.has(seatKey(identity));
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
