import type { CrewView } from '../../../views/types.ts';
import { termsWords } from '../../../words/bargains.ts';
import { nameOf } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';

/** A crew may break its word, but should not do so by forgetting it. */
export function lastChances(view: CrewView, t: Translate<'game' | 'bridge'>): Readonly<{ id: string; text: string }>[] {
  const hasPlayed = view.sheet.colour === 'white' && view.sheet.round === view.round;
  return (hasPlayed ? [] : view.deals)
    .filter(({ due, ours }) => due === view.round && ours.state === 'owed')
    .map(({ id, peer, ours }) => ({
      id,
      text: t('radio.bargain.lastChance', { name: nameOf(peer, t), what: termsWords(ours.left, t) }),
    }));
}
