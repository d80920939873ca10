import type { ReactElement } from 'react';
import type { QueuedOffer } from '../../../views/bargain-types.ts';
import { exchangeWords } from '../../../words/bargains.ts';
import { useTranslation } from '../../client/language.ts';
import { CommandButton } from '../CommandButton.tsx';
import { BargainButton } from './BargainButton.tsx';

/** An offer that asks for a place takes more than a tap to accept, so it goes to the ship's own form. */
export function OfferAnswers({ target, offer, give, get }: QueuedOffer): ReactElement {
  const { t } = useTranslation('game', 'bridge', 'master');
  return (
    <>
      <p>{t('master.queue.offerTerms', { exchange: exchangeWords('offered', { give: get, get: give }, t) })}</p>
      <div className="answers">
        {!give.place && (
          <CommandButton tone="primary" command={{ type: 'accept', as: target.id, offer }}>
            {t('radio.bargain.accept')}
          </CommandButton>
        )}
        <CommandButton command={{ type: 'decline', as: target.id, offer }}>{t('radio.bargain.decline')}</CommandButton>
        <BargainButton ship={target} />
      </div>
    </>
  );
}
