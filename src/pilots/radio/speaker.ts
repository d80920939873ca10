import type { Text } from '../../rules/model/text.ts';
import type { OfferView } from '../../views/bargain-types.ts';
import type { Move, Words } from './conversation.ts';

/** How one ship carries on one conversation. */
export type Speaker = Readonly<{
  greeting: () => Words;
  farewell: Words;
  /** How many typed lines it listens to. */
  mostLines: number;
  reply: (heard: string) => Text;
  weigh: (offer: OfferView) => Move;
  /** What it has to offer or to tell, once it has greeted or replied. `heard` is the latest typed line. */
  business: (heard: string | undefined) => Move | undefined;
}>;
