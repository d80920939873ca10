import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';

/** A small JSON file beside the host's token, and as private. */
export class PrivateFile<Contents> {
  readonly #file: string;
  readonly #schema: z.ZodType<Contents>;

  constructor(file: string, schema: z.ZodType<Contents>) {
    this.#file = file;
    this.#schema = schema;
  }

  /** A damaged file counts as none. */
  read(): Contents | null {
    try {
      return this.#schema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      return null;
    }
  }

  write(contents: Contents): void {
    const draft = `${this.#file}.new`;
    writeFileSync(draft, JSON.stringify(contents), { mode: 0o600, flush: true });
    renameSync(draft, this.#file);
  }
}
