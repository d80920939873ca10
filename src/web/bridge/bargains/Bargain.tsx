import { type ReactElement, useState } from 'react';
import { mayBargain } from '../../../rules/bargains/terms.ts';
import type { OfferView } from '../../../views/bargain-types.ts';
import type { WhoView } from '../../../views/types.ts';
import { termsWords } from '../../../words/bargains.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { useBargaining } from './context.ts';
import { OfferDialog } from './OfferDialog.tsx';
import { PlaceDialog } from './PlaceDialog.tsx';
import { SendButton } from './SendButton.tsx';
import './bargains.css';

function OfferTerms({ give, get }: Pick<OfferView, 'give' | 'get'>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  return (
    <dl className="bargain-terms">
      <dt className="caption">{t('radio.bargain.youGive')}</dt>
      <dd>{termsWords(give, t)}</dd>
      <dt className="caption">{t('radio.bargain.youGet')}</dt>
      <dd>{termsWords(get, t)}</dd>
    </dl>
  );
}

/** Keyed by the offer, so that a half-made answer never passes to terms that have replaced it. */
function StandingOffer({ offer }: Readonly<{ offer: OfferView }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { watching } = useBargaining();
  const [answering, setAnswering] = useState(false);
  // The other crew could swap the terms under a finger that is on its way down.
  const justShown = useJustShown(offer.id);
  const { id, ours, peer, give } = offer;
  const title = t(ours ? 'radio.bargain.waiting' : 'radio.bargain.offerFrom', { name: nameOf(peer, t) });
  const accept = t('radio.bargain.accept');
  return (
    <fieldset className="bargain-offer" data-ours={ours || undefined}>
      <legend>{title}</legend>
      <OfferTerms {...offer} />
      <div className="bargain-buttons">
        {!ours && give.place && (
          <Button tone="primary" isDisabled={watching} isPending={justShown} onPress={() => setAnswering(true)}>
            {accept}
          </Button>
        )}
        {!ours && !give.place && (
          <SendButton tone="primary" isPending={justShown} command={{ type: 'accept', offer: id }}>
            {accept}
          </SendButton>
        )}
        <SendButton isPending={justShown} command={{ type: 'decline', offer: id }}>
          {t(ours ? 'radio.bargain.retract' : 'radio.bargain.decline')}
        </SendButton>
      </div>
      {answering && give.place && (
        <PlaceDialog
          title={title}
          submit={t('radio.bargain.acceptAndSend')}
          peer={peer}
          asked={give.place}
          command={(place) => ({ type: 'accept', offer: id, place })}
          onClose={() => setAnswering(false)}
        >
          <OfferTerms {...offer} />
        </PlaceDialog>
      )}
    </fieldset>
  );
}

/** T10, on one open channel to a ship: the offer that waits, and the ways to make one or to send a place. */
export function Bargain({ channel, peer }: Readonly<{ channel: string; peer: WhoView }>): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { view, watching } = useBargaining();
  const [form, setForm] = useState<'offer' | 'place' | null>(null);
  const offer = view.offers.find((one) => one.channel === channel);
  const close = (): void => setForm(null);
  if (view.status === 'over' || !mayBargain(view.bargains, view.fleet !== null, 'sendPlace')) return null;
  return (
    <>
      {offer && <StandingOffer key={offer.id} offer={offer} />}
      <div className="bargain-buttons">
        {view.bargains && (
          <Button isDisabled={watching} onPress={() => setForm('offer')}>
            {t(`radio.bargain.${!offer ? 'makeOffer' : offer.ours ? 'change' : 'counter'}`)}
          </Button>
        )}
        <Button isDisabled={watching} onPress={() => setForm('place')}>
          {t('radio.bargain.sendPlace')}
        </Button>
      </div>
      {form === 'offer' && <OfferDialog channel={channel} peer={peer} standing={offer} onClose={close} />}
      {form === 'place' && (
        <PlaceDialog
          title={t('radio.bargain.placeTo', { name: nameOf(peer, t) })}
          submit={t('radio.send')}
          peer={peer}
          command={(place) => ({ type: 'sendPlace', channel, place })}
          onClose={close}
        />
      )}
    </>
  );
}
