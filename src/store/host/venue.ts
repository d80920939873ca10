import { join } from 'node:path';
import { z } from 'zod';
import { wifiSchema } from '../../protocol/requests.ts';
import type { Wifi } from '../../protocol/venue.ts';
import { PrivateFile } from './private-file.ts';

/** Of the games whose join pages were printed, only the latest are remembered. */
const MOST_PRINTINGS = 50;

const venueSchema = z.object({ wifi: wifiSchema.nullable(), printings: z.array(z.tuple([z.string(), z.string()])) });
type Kept = z.infer<typeof venueSchema>;

/** What belongs to this laptop and to no game, and so is in no save and no export. */
export class VenueFile {
  readonly #file: PrivateFile<Kept>;
  #kept: Kept;

  constructor(dataFolder: string) {
    this.#file = new PrivateFile(join(dataFolder, 'host', 'venue.json'), venueSchema);
    this.#kept = this.#file.read() ?? { wifi: null, printings: [] };
  }

  get wifi(): Wifi | null {
    return this.#kept.wifi;
  }

  printedFor(gameId: string): string | null {
    return new Map(this.#kept.printings).get(gameId) ?? null;
  }

  /** Throws, and changes nothing, unless it is stored. */
  setWifi(wifi: Wifi | null): void {
    this.#keep({ ...this.#kept, wifi });
  }

  /** `url` is null for pages that hold no address. */
  notePrinting(gameId: string, url: string | null): void {
    const printings = this.#kept.printings.filter(([id]) => id !== gameId).slice(1 - MOST_PRINTINGS);
    if (url !== null) printings.push([gameId, url]);
    this.#keep({ ...this.#kept, printings });
  }

  #keep(kept: Kept): void {
    this.#file.write(kept);
    this.#kept = kept;
  }
}
