import { inLanguage } from '../../rules/model/text.ts';
import { type Occasion, pictureFor } from '../../views/occasion.ts';
import type { Journal } from '../history/journal.ts';

/** A game that was stored without one has no name, and a picture that goes by its title. */
export function occasionOf({ roster, world }: Journal): Occasion {
  return (
    roster.occasion ?? { name: null, startsAt: null, picture: pictureFor(inLanguage(world.title, 'en')), plan: null }
  );
}
