import { type Holder, seatKey } from './holder.ts';

/**
 * Which seats are connected to a table, and for how long none has been. A console or a screen does not count: it can
 * be on the laptop itself, and so outlives a failure of the Wi-Fi.
 */
export class Presence {
  readonly #sockets = new Map<string, number>();
  #heardFrom = true;
  #unattendedTurns = 0;

  /** A seat that only polls is present too. */
  hear(holder: Holder): void {
    if (holder.kind === 'seat') this.#heardFrom = true;
  }

  change(holder: Holder, sockets: 1 | -1): void {
    if (holder.kind !== 'seat') return;
    const key = seatKey(holder);
    const count = (this.#sockets.get(key) ?? 0) + sockets;
    if (count > 0) this.#sockets.set(key, count);
    else this.#sockets.delete(key);
    this.hear(holder);
  }

  isOnline(holder: Holder): boolean {
    return this.#sockets.has(seatKey(holder));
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
