import { join } from 'node:path';
import { z } from 'zod';
import { PrivateFile } from './private-file.ts';

const keptSchema = z.object({ key: z.string(), cert: z.string(), port: z.int().min(1).max(65_535) });

/** The intercom's key and certificate in PEM, and the port that phones know it on. */
export type Kept = Readonly<z.infer<typeof keptSchema>>;

/** If it is lost, a new certificate costs each phone one more warning, and nothing else. */
export class CertificateFile extends PrivateFile<Kept> {
  constructor(dataFolder: string) {
    super(join(dataFolder, 'host', 'intercom.json'), keptSchema);
  }
}
