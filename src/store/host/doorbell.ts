import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { PrivateFile } from './private-file.ts';

const LISTEN_MS = 400;

const answerSchema = z.object({ link: z.url({ protocol: /^http$/ }), version: z.string() });
export type Answer = Readonly<z.infer<typeof answerSchema>>;
const RING = 'ring';

/**
 * How a second Plancia gets the host's link from the one that has the data folder. It is a private file, so nothing is
 * sent to a port, and a link is trusted only if it was written after the ring, by a server that is listening now.
 */
export class Doorbell {
  readonly #path: string;
  readonly #file: PrivateFile<Answer | typeof RING>;

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, 'host', 'doorbell.json');
    this.#file = new PrivateFile(this.#path, answerSchema.or(z.literal(RING)));
  }

  #wrote(contents: Answer | typeof RING): boolean {
    try {
      this.#file.write(contents);
      return true;
    } catch {
      // The disk is full, or two are writing at once. Whoever rang tries again.
      return false;
    }
  }

  /** Answers every ring, until the function that it returns is called. */
  attend(answer: () => Answer): () => void {
    const timer = setInterval(() => this.#file.read() === RING && this.#wrote(answer()), LISTEN_MS).unref();
    return () => clearInterval(timer);
  }

  /** Rings once, and waits a moment. */
  async ring(): Promise<Answer | null> {
    const rang = this.#wrote(RING);
    await setTimeout(2 * LISTEN_MS);
    const answer = rang ? this.#file.read() : null;
    if (answer === null || answer === RING) return null;
    rmSync(this.#path, { force: true });
    return answer;
  }
}
