import { type ReactElement, useState } from 'react';
import type { PartEdit } from '../../../rules/orders/draft.ts';
import type { Order } from '../../../rules/orders/order.ts';
import { SYSTEMS } from '../../../rules/model/power.ts';
import { setAction, setMove } from '../../../instruments/plans.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { askForSuggestion } from '../../client/suggestion.ts';
import { toast } from '../../ui/Toasts.tsx';
import { useAboard } from '../context.ts';

/** Power comes last, since setting the move or the drive resets the speed. */
function editsFor({ power, drive = 'warp', cloak = false, facing, move, action }: Order): PartEdit[] {
  return [
    { type: 'set', part: 'drive', value: drive },
    { type: 'set', part: 'cloak', value: cloak },
    { type: 'set', part: 'facing', value: facing ?? null },
    setMove(move ?? null),
    setAction(action ?? null),
    ...SYSTEMS.map((part): PartEdit => ({ type: 'set', part, value: power[part] })),
  ];
}

/** Fills the draft with the order that the computer would give. The commander still gives it. */
export function Suggest(): ReactElement | null {
  const { t } = useTranslation();
  const { token, following, view, inCommand, connected, edit } = useAboard();
  const [asking, setAsking] = useState(false);

  async function suggest(): Promise<void> {
    setAsking(true);
    const order = await askForSuggestion(token, following);
    setAsking(false);
    if (!order) return;
    edit(...editsFor(order));
    toast(t('solo.suggest.done'));
  }

  if (!view.advice && !view.fleet) return null;
  const afloat = view.status !== 'lobby' && !view.ship.withdrawn;
  return (
    <Button
      icon="chip"
      isDisabled={!inCommand || !afloat || !connected}
      isPending={asking}
      onPress={() => void suggest()}
    >
      {t('solo.suggest.ask')}
    </Button>
  );
}
