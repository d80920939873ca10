import { type Holder, seatKey } from './holder.ts';

/** Who is connected to a table, and for how long nobody has been. */
export class Presence {
  readonly #sockets = new Map<string, number>();
  #heardFrom = true;
  #unattendedTurns = 0;

  /** A client that only polls is present too. */
  hear(): void {
    this.#heardFrom = true;
  }

  change(holder: Holder, sockets: 1 | -1): void {
    // A screen left on in a corridor does not mean that anybody is playing.
    if (holder.kind === 'screen') return;
    const key = seatKey(holder);
    const count = (this.#sockets.get(key) ?? 0) + sockets;
    if (count > 0) this.#sockets.set(key, count);
    else this.#sockets.delete(key);
    this.hear();
  }

  isOnline(holder: Holder): boolean {
    return this.#sockets.has(seatKey(holder));
  }

  /** Notes a timeout, and says how many in a row have now passed with nobody there. */
  noteTimeout(): number {
    this.#unattendedTurns = this.#heardFrom || this.#sockets.size > 0 ? 0 : this.#unattendedTurns + 1;
    this.#heardFrom = false;
    return this.#unattendedTurns;
  }
}
