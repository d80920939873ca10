import { join } from 'node:path';
import { z } from 'zod';
import { wifiSchema } from '../../protocol/requests.ts';
import type { Wifi } from '../../protocol/venue.ts';
import { PrivateFile } from './private-file.ts';

/** Of the join pages that were printed, only the latest are remembered. */
const MOST_PRINTINGS = 500;

const venueSchema = z.object({
  wifi: wifiSchema.nullable(),
  printings: z.array(z.object({ game: z.string(), ship: z.string(), url: z.string() })),
});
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

  printedFor(game: string): string[] {
    return [...new Set(this.#kept.printings.filter((page) => page.game === game).map(({ url }) => url))];
  }

  /** Throws, and changes nothing, unless it is stored. */
  setWifi(wifi: Wifi | null): void {
    const kept = { ...this.#kept, wifi };
    this.#file.write(kept);
    this.#kept = kept;
  }

  /** `url` is null for pages that hold no address. */
  notePrinting(game: string, ships: readonly string[], url: string | null): void {
    const others = this.#kept.printings.filter((page) => page.game !== game || !ships.includes(page.ship));
    const pages = url === null ? [] : ships.map((ship) => ({ game, ship, url }));
    this.#kept = { ...this.#kept, printings: [...others, ...pages].slice(-MOST_PRINTINGS) };
    try {
      this.#file.write(this.#kept);
    } catch {
      // A full disk must not stop a printing. It is known until the server stops.
    }
  }
}
