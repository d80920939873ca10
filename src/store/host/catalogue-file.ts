import { join } from 'node:path';
import { z } from 'zod';
import { parseStored, sumOf } from '../history/rows.ts';
import { PrivateFile } from './private-file.ts';

const keptSchema = z.object({ edition: z.string(), sum: z.int(), cards: z.string() });

/** What the last run noted of each save. If it is lost, the next start reads every save again, and that is all. */
export class CatalogueFile<Card> {
  readonly #file: PrivateFile<z.infer<typeof keptSchema>>;
  readonly #edition: string;

  /** Cards of any other `edition` count as none. */
  constructor(dataFolder: string, edition: string) {
    this.#file = new PrivateFile(join(dataFolder, 'host', 'catalogue.json'), keptSchema);
    this.#edition = edition;
  }

  read(): [id: string, card: Card][] {
    const kept = this.#file.read();
    return kept?.edition === this.#edition && kept.sum === sumOf(kept.cards) ? parseStored(kept.cards) : [];
  }

  write(list: readonly (readonly [id: string, card: Card])[]): void {
    const cards = JSON.stringify(list);
    this.#file.write({ edition: this.#edition, sum: sumOf(cards), cards });
  }
}
