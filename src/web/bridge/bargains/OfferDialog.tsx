import { type ReactElement, type ReactNode, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { usualGift } from '../../../instruments/gifts.ts';
import { LONGEST } from '../../../protocol/limits.ts';
import { PROMISE_ROUNDS } from '../../../rules/model/bargains.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { holds } from '../../../rules/ship/cargo.ts';
import type { OfferView } from '../../../views/bargain-types.ts';
import type { WhoView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, NumberField, TextField } from '../../ui/fields.tsx';
import type { CrewCommand } from '../context.ts';
import { firstPlace, landmarkOf, placeOf, soughtItems, soughtPlace, type TypedPlace, typedPlace } from './choices.ts';
import { useBargaining } from './context.ts';
import { FormActions } from './FormActions.tsx';
import { LandmarkFields, PlaceFields } from './PlaceFields.tsx';

const PARTS = ['energy', 'item', 'place'] as const;
const ROUND_AMOUNTS = [25, 50, 100, 200];
const USUAL_PRICE = 50;
/** A hold takes far more than would fit in the form. The rest can be typed. */
const MOST_ITEMS_SHOWN = 6;

type Parts = Readonly<{ energy: number; item: string; place: TypedPlace }>;
/** One side of the offer. A part that is left out is no part of it. */
type Side = Partial<Parts>;

type SideProps = Readonly<{
  title: string;
  side: Side;
  onChange: (side: Side) => void;
  /** What each part starts as. */
  usual: Omit<Parts, 'item'>;
  items: readonly string[];
  /** The fields of the place. */
  children: ReactNode;
}>;

function SideFields({ title, side, onChange, usual, items, children }: SideProps): ReactElement {
  const { t } = useTranslation('bridge');
  const first: Parts = { ...usual, item: items[0] ?? '' };
  return (
    <fieldset className="bargain-side">
      <legend>{title}</legend>
      <div className="chips">
        {PARTS.map((part) => (
          <ToggleButton
            key={part}
            className="chip"
            isSelected={side[part] !== undefined}
            onChange={(on) => onChange({ ...side, [part]: on ? first[part] : undefined })}
          >
            {t(`radio.bargain.part.${part}`)}
          </ToggleButton>
        ))}
      </div>
      {side.energy !== undefined && (
        <>
          <NumberField
            label={t('radio.bargain.amount')}
            value={side.energy}
            min={1}
            max={MOST.figure}
            onChange={(energy) => onChange({ ...side, energy })}
          />
          <Choice
            hideLabel
            label={t('radio.bargain.roundAmounts')}
            options={ROUND_AMOUNTS.map(String).map((id) => ({ id, label: id }))}
            value={String(side.energy)}
            onChange={(amount) => onChange({ ...side, energy: Number(amount) })}
          />
        </>
      )}
      {side.item !== undefined && (
        <TextField
          label={t('radio.bargain.item')}
          value={side.item}
          maxLength={LONGEST.name}
          onChange={(item) => onChange({ ...side, item })}
        />
      )}
      {side.item !== undefined && items.length > 1 && (
        <Choice
          hideLabel
          label={t('radio.bargain.knownItems')}
          options={items.slice(0, MOST_ITEMS_SHOWN).map((id) => ({ id, label: id }))}
          value={side.item}
          onChange={(item) => onChange({ ...side, item })}
        />
      )}
      {children}
    </fieldset>
  );
}

function sideOf(
  terms: OfferView['give'] | undefined,
  typed: (place: Parameters<typeof typedPlace>[0]) => TypedPlace,
): Side {
  return {
    energy: terms?.energy || undefined,
    item: terms?.item ?? undefined,
    place: terms?.place ? typed(terms.place) : undefined,
  };
}

type Props = Readonly<{ channel: string; peer: WhoView; standing: OfferView | undefined; onClose: () => void }>;

/** What we give and what we ask. It opens on the terms of the offer that is `standing`, if there is one. */
export function OfferDialog({ channel, peer, standing, onClose }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { view } = useBargaining();
  const [give, setGive] = useState(() => sideOf(standing?.give, (place) => firstPlace(view, peer, place)));
  const [ask, setAsk] = useState(() => sideOf(standing?.get, typedPlace));
  const place = give.place && placeOf(view, give.place);
  const sides = [give, ask];
  const whole = place !== null && sides.every(({ item }) => item?.trim() !== '');
  const empty = sides.every((side) => PARTS.every((part) => side[part] === undefined));
  const command: CrewCommand = {
    type: 'offer',
    channel,
    give: { ...give, place: place ?? undefined },
    ask: { ...ask, place: ask.place && landmarkOf(ask.place) },
  };
  const lacking = (give.energy ?? 0) > view.ship.energy || (Boolean(give.item) && !holds(view.ship, give.item ?? ''));
  const actions = (
    <FormActions command={whole && !empty ? command : null} onSent={onClose}>
      {t('radio.bargain.sendOffer')}
    </FormActions>
  );

  return (
    <Dialog title={t('radio.bargain.offerTo', { name: nameOf(peer, t) })} onClose={onClose} actions={actions}>
      <SideFields
        title={t('radio.bargain.youGive')}
        side={give}
        onChange={setGive}
        usual={{ energy: usualGift({ ...view, deals: [] }, peer.id), place: firstPlace(view, peer, null) }}
        items={[...new Set(view.ship.cargo)]}
      >
        {give.place && (
          <PlaceFields value={give.place} onChange={(typed) => setGive({ ...give, place: typed })} peer={peer} />
        )}
        {lacking && <p className="field-hint">{t('radio.bargain.lacking')}</p>}
      </SideFields>
      <SideFields
        title={t('radio.bargain.youAsk')}
        side={ask}
        onChange={setAsk}
        usual={{ energy: USUAL_PRICE, place: soughtPlace(view) }}
        items={soughtItems(view, peer)}
      >
        {ask.place && <LandmarkFields value={ask.place} onChange={(typed) => setAsk({ ...ask, place: typed })} />}
      </SideFields>
      <p className="field-hint">
        {t('radio.bargain.rule', { count: view.tuning.transferRange, round: view.round + PROMISE_ROUNDS })}
      </p>
    </Dialog>
  );
}
