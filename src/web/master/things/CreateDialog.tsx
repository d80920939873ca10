import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { type StandingOrder, USUAL_STRENGTH } from '../../../rules/model/control.ts';
import { type Cell, cellName, parseCellOn } from '../../../rules/model/space.ts';
import type { Quirk } from '../../../rules/model/thing-setup.ts';
import { CLASS_NAMES, type ClassName, USUAL } from '../../../rules/model/tuning.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { useConsole } from '../context.ts';
import { BodyFields, type BodyFigures } from './BodyFields.tsx';
import { isComplete, OrdersFields } from './OrdersFields.tsx';
import { PlaceFields } from './PlaceFields.tsx';
import { QuirkFields } from './QuirkFields.tsx';

const KINDS = ['ship', 'planet', 'station', 'wreck', 'unknown'] as const;

export function CreateDialog({ at: picked }: Readonly<{ at: Cell | null }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('ship');
  const [shipClass, setShipClass] = useState<ClassName>('cruiser');
  const [orders, setOrders] = useState<StandingOrder>({ type: 'hold' });
  const [strength, setStrength] = useState(USUAL_STRENGTH);
  const [quirk, setQuirk] = useState<Quirk | null>(null);
  const [figuresByKind, setFiguresByKind] = useState<Partial<Record<typeof kind, BodyFigures>>>({});
  const [typed, setTyped] = useState({ name: '', at: picked ? cellName(picked) : '', nature: '' });
  const [tried, setTried] = useState(false);
  const figures = figuresByKind[kind];

  async function create(): Promise<void> {
    const at = parseCellOn(view.map, typed.at);
    if (!at) return setTried(true);
    const placed = { at, name: typed.name.trim() || undefined, nature: typed.nature.trim() || undefined };
    const body = kind === 'unknown' && quirk ? { quirk } : figures;
    const thing =
      kind === 'ship' ? { ...placed, kind, class: shipClass, orders, strength } : { ...placed, ...body, kind };
    if (await send({ type: 'create', thing })) close();
  }

  const actions = (
    <Button
      tone="primary"
      icon="plus"
      isDisabled={kind === 'ship' && !isComplete(orders)}
      onPress={() => void create()}
    >
      {t('master.map.create')}
    </Button>
  );
  return (
    <Dialog title={t('master.create.title')} onClose={close} actions={actions}>
      <Choice
        label={t('master.create.kind')}
        options={KINDS.map((id) => ({ id, label: t(`terms.kind.${id}`) }))}
        value={kind}
        onChange={setKind}
      />
      <PlaceFields {...typed} tried={tried} onChange={(change) => setTyped({ ...typed, ...change })} />
      {kind === 'ship' ? (
        <>
          <Choice
            label={t('master.create.class')}
            options={CLASS_NAMES.map((id) => ({ id, label: t(`terms.class.${id}`) }))}
            value={shipClass}
            onChange={setShipClass}
          />
          <OrdersFields at={parseCellOn(view.map, typed.at)} orders={orders} onChange={setOrders} />
          <StrengthChoice label={t('solo.strength.label')} value={strength} onChange={setStrength} />
        </>
      ) : (
        <BodyFields
          kind={kind}
          figures={{ ...USUAL, ...figures }}
          onChange={(change) => setFiguresByKind((before) => ({ ...before, [kind]: { ...before[kind], ...change } }))}
        />
      )}
      {kind === 'unknown' && <QuirkFields quirk={quirk} onChange={setQuirk} />}
      <TextField
        label={t('master.edit.nature')}
        rows={2}
        value={typed.nature}
        maxLength={LONGEST.prose}
        onChange={(nature) => setTyped({ ...typed, nature })}
      />
    </Dialog>
  );
}
