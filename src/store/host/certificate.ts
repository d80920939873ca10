import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const keptSchema = z.object({ key: z.string(), cert: z.string(), port: z.int().min(1).max(65_535) });

/** The intercom's key and certificate in PEM, and the port that phones know it on. */
export type Kept = Readonly<z.infer<typeof keptSchema>>;

/** Lies beside the host's token, and is as private. */
export class CertificateFile {
  readonly #file: string;

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, 'host', 'intercom.json');
  }

  /** A damaged file counts as none: a new certificate costs each phone one more warning, and nothing else. */
  read(): Kept | null {
    try {
      return keptSchema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      return null;
    }
  }

  write(kept: Kept): void {
    const draft = `${this.#file}.new`;
    writeFileSync(draft, JSON.stringify(kept), { mode: 0o600, flush: true });
    renameSync(draft, this.#file);
  }
}
