import type { Socket } from 'node:net';

/** How long a phone still counts after its last connection has closed. */
const REMEMBERED_MS = 10 * 60_000;
/** Far more than any party, so that a crowded network cannot fill the memory. */
const MOST_CALLERS = 1000;

type Ends = Pick<Socket, 'localAddress' | 'remoteAddress'>;
type Caller = { readonly reached: string; open: number; lastAt: number };

/** It grants nothing. A page asks so as to know whether it may keep the host's token. */
export function isFromLaptop({ localAddress, remoteAddress }: Ends): boolean {
  return remoteAddress === localAddress;
}

/** The laptop's address that a connection came to, as its adapter has it. */
export function addressReached({ localAddress = '' }: Ends): string {
  return localAddress.replace(/^::ffff:/, '');
}

/** The other devices that have connected to this laptop. It only listens. */
export class Callers {
  readonly #callers = new Map<string, Caller>();

  /** Returns what is to be called when the connection closes. */
  hear(ends: Ends): () => void {
    const key = `${ends.remoteAddress} ${ends.localAddress}`;
    const caller = this.#callers.get(key) ?? { reached: addressReached(ends), open: 0, lastAt: 0 };
    if (!isFromLaptop(ends) && this.#callers.size < MOST_CALLERS) this.#callers.set(key, caller);
    caller.open += 1;
    return () => {
      caller.open -= 1;
      caller.lastAt = Date.now();
    };
  }

  /** A phone that came on another network says nothing of this one, so only the `present` addresses count. */
  count(present: readonly string[]): number {
    for (const [key, { open, lastAt }] of this.#callers) {
      if (open === 0 && Date.now() - lastAt > REMEMBERED_MS) this.#callers.delete(key);
    }
    return [...this.#callers.values()].filter(({ reached }) => present.includes(reached)).length;
  }
}
