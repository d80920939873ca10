import { appendFileSync, readFileSync } from 'node:fs';
import { type Loss, LOSSES } from '../../protocol/links.ts';
import { hashOf } from '../tokens.ts';

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\n');
  } catch {
    // Without it, a dead link is only told that it is not valid.
    return [];
  }
}

/** Why tokens and codes stopped working, for those that no save remembers. A line holds a hash and its cause. */
export class FormerLinks {
  readonly #file: string;
  readonly #losses = new Map<string, Loss>();

  constructor(file: string) {
    this.#file = file;
    for (const line of linesOf(file)) {
      const [hash = '', cause] = line.split(' ');
      const loss = LOSSES.find((known) => known === cause);
      if (loss) this.#losses.set(hash, loss);
    }
  }

  lossOf(secret: string): Loss | null {
    return this.#losses.get(hashOf(secret)) ?? null;
  }

  /** If the file cannot be written this throws, and they are still known until the server stops. */
  add(secrets: readonly string[], loss: Loss): void {
    const hashes = secrets.map(hashOf);
    for (const hash of hashes) this.#losses.set(hash, loss);
    // Each line starts afresh, in case a kill cut the last one short.
    appendFileSync(this.#file, hashes.map((hash) => `\n${hash} ${loss}`).join(''), { mode: 0o600, flush: true });
  }
}
