import type { CrewView } from '../../views/types.ts';

/** The ships that have broken a promise to us, or sent a place that our radar has found empty. */
export function cheats({ view }: Readonly<{ view: CrewView }>): Set<string> {
  const debtors = view.deals.flatMap(({ theirs, peer }) => (theirs.state === 'broken' ? peer.id : []));
  return new Set([...debtors, ...view.hearsay.flatMap(({ missing, from }) => (missing ? from.id : []))]);
}
