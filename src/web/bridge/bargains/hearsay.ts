import { canMove } from '../../../instruments/tracks.ts';
import { sameLandmark } from '../../../rules/bargains/terms.ts';
import { cellName } from '../../../rules/model/space.ts';
import type { HearsayView } from '../../../views/bargain-types.ts';
import type { CrewView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import type { Marker } from '../../chart/types.ts';
import { allContacts } from '../contacts.ts';

/** The hearsay that the crew's own radar has yet to bear out, belie or, for a ship, overtake. */
export function openHearsay(view: CrewView): HearsayView[] {
  const seenSince = (heard: HearsayView): boolean =>
    allContacts(view).some((one) => canMove(one) && sameLandmark(one, heard) && (one.round ?? 0) > heard.round);
  return view.hearsay.filter((heard) => !heard.charted && !heard.missing && !seenSince(heard));
}

export function hearsayMarkers(view: CrewView, t: Translate<'bridge'>): Marker[] {
  return openHearsay(view).map(({ kind, name, at, from }) => ({
    id: `hearsay ${from.id} ${kind} ${name} ${cellName(at)}`,
    kind,
    at,
    label: `${name ?? t(`terms.kind.${kind}`)}?`,
    dimmed: true,
    caption: t('radio.bargain.saidBy', { name: nameOf(from, t) }),
  }));
}
