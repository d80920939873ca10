import type { ReactElement, ReactNode } from 'react';
import { isEmpty } from '../../../rules/bargains/terms.ts';
import type { Pledge } from '../../../rules/model/bargains.ts';
import type { InLanguage } from '../../../rules/model/text.ts';
import { useTranslation } from '../../client/language.ts';
import { termsWords } from '../../../words/bargains.ts';
import { Icon } from '../../ui/Icon.tsx';
import './bargains.css';

const ICONS = { owed: 'clock', kept: 'check', broken: 'warning' } as const;

/** One side of a deal. `who` is left out for the reader's own ship. */
type Side = InLanguage<Pledge> & Readonly<{ who?: string }>;
export type ListedDeal = Readonly<{ id: string; title: string; due: number; sides: readonly Side[]; more?: ReactNode }>;

function PledgeLine({ who, promised, left, state }: Side): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const what = termsWords(state === 'kept' ? promised : left, t);
  return (
    <p className="pledge" data-state={state}>
      <Icon name={ICONS[state]} />
      {who === undefined
        ? t(`radio.bargain.ours.${state}`, { what })
        : t(`radio.bargain.theirs.${state}`, { who, what })}
    </p>
  );
}

function isOpen({ sides }: ListedDeal): boolean {
  return sides.some(({ state }) => state === 'owed');
}

/** Who owes what: the open deals first, and then the latest. */
export function Deals({ deals }: Readonly<{ deals: readonly ListedDeal[] }>): ReactElement {
  const { t } = useTranslation('bridge');
  const closed = deals.filter((deal) => !isOpen(deal)).toReversed();
  return (
    <ul className="deals" aria-label={t('radio.bargain.deals')}>
      {[...deals.filter(isOpen), ...closed].map((deal) => (
        <li key={deal.id} data-open={isOpen(deal) || undefined}>
          <p>
            <b>{deal.title}</b> {isOpen(deal) && <small>{t('radio.bargain.due', { round: deal.due })}</small>}
          </p>
          {deal.sides.map((side, index) => !isEmpty(side.promised) && <PledgeLine key={index} {...side} />)}
          {deal.more}
        </li>
      ))}
    </ul>
  );
}
