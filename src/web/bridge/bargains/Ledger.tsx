import type { ReactElement, ReactNode } from 'react';
import type { DealView } from '../../../views/bargain-types.ts';
import { hearsayWords } from '../../../words/bargains.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useBargaining } from './context.ts';
import { Deals } from './Deals.tsx';

type Props = Readonly<{
  /** What goes under a deal in which the ship still owes something. */
  keeping?: (deal: DealView) => ReactNode;
}>;

/** What a ship owes and is owed, and the places that it has been told of. */
export function Ledger({ keeping }: Props): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { deals, hearsay } = useBargaining().view;
  const listed = deals.map((deal) => {
    const who = nameOf(deal.peer, t);
    const more = deal.ours.state === 'owed' && keeping?.(deal);
    return { id: deal.id, title: who, due: deal.due, sides: [deal.ours, { ...deal.theirs, who }], more };
  });
  return (
    <>
      {listed.length > 0 && (
        <Panel title={t('radio.bargain.deals')}>
          <Deals deals={listed} />
        </Panel>
      )}
      {hearsay.length > 0 && (
        <Panel title={t('radio.bargain.hearsay')}>
          <ul className="deals">
            {hearsay.toReversed().map((heard, index) => (
              <li key={index} data-missing={heard.missing || undefined}>
                {hearsayWords(heard, t)}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
