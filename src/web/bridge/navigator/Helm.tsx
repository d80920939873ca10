import { type ReactElement, useState } from 'react';
import { DRIVES } from '../../../rules/orders/order.ts';
import { BOWS, type Facing, FACINGS } from '../../../rules/model/space.ts';
import { setMove } from '../../../instruments/plans.ts';
import { KindIcon } from '../../chart/Shape.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { Hand } from '../Hand.tsx';
import { useOutfit } from '../outfit/useOutfit.ts';
import { EditButton } from '../proposals/EditButton.tsx';
import { Engines } from './Engines.tsx';
import { type Place, Places } from './Places.tsx';

export function DriveChoice(): ReactElement {
  const { t } = useTranslation();
  const { order, mayAsk, ask } = useAboard();
  return (
    <Choice
      hideLabel
      label={t('terms.part.drive')}
      value={order.drive ?? 'warp'}
      options={DRIVES.map((id) => ({ id, label: t(`terms.drive.${id}`) }))}
      isDisabled={!mayAsk}
      onChange={(value) => ask({ type: 'set', part: 'drive', value })}
    />
  );
}

function Compass({ onClose }: Readonly<{ onClose: () => void }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { order, ask } = useAboard();
  const face = (value: Facing | null): void => {
    ask({ type: 'set', part: 'facing', value });
    onClose();
  };
  return (
    <Dialog title={t('terms.part.facing')} onClose={onClose}>
      <p className="dim">{t('navigator.facingHint')}</p>
      <div className="compass">
        {FACINGS.map((facing) => (
          <Button
            key={facing}
            aria-pressed={order.facing === facing}
            style={{ gridColumn: BOWS[facing].x + 2, gridRow: BOWS[facing].y + 2 }}
            onPress={() => face(facing)}
          >
            <KindIcon kind="ship" facing={facing} own />
            {t(`terms.facing.${facing}`)}
          </Button>
        ))}
        <Button aria-pressed={!order.facing} onPress={() => face(null)}>
          {t('navigator.asCourse')}
        </Button>
      </div>
    </Dialog>
  );
}

/** The strip under the chart. */
export function Helm({ onPick }: Readonly<{ onPick: (place: Place) => void }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order, mayAsk } = useAboard();
  const hasPower = useOutfit().has('power');
  const [open, setOpen] = useState<'compass' | 'places' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className="helm">
      <DriveChoice />
      {order.drive === 'impulse' && (
        <Button aria-label={t('terms.part.facing')} isDisabled={!mayAsk} onPress={() => setOpen('compass')}>
          <KindIcon kind="ship" facing={order.facing ?? view.ship.facing} own />
        </Button>
      )}
      {!hasPower && <Engines />}
      <Hand part="move" />
      <EditButton isDisabled={!order.move} edits={[setMove(null)]}>
        {t('navigator.stay')}
      </EditButton>
      <Button onPress={() => setOpen('places')}>{t('navigator.places')}</Button>
      {open === 'compass' && <Compass onClose={close} />}
      {open === 'places' && <Places onPick={onPick} onClose={close} />}
    </div>
  );
}
