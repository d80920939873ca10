import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { type Cell, cellName, parseCellOn } from '../../../rules/model/space.ts';
import type { Quirk } from '../../../rules/model/thing-setup.ts';
import { USUAL } from '../../../rules/model/tuning.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import type { CommandBody } from '../../client/live/commands.ts';
import { useConsole } from '../context.ts';
import { BodyFields, type BodyFigures } from './BodyFields.tsx';
import { NewShipFields, USUAL_NEW_SHIP } from './NewShipFields.tsx';
import { isComplete } from './OrdersFields.tsx';
import { PlaceFields } from './PlaceFields.tsx';
import { isWhole, QuirkFields } from './QuirkFields.tsx';
import { linesIn, voiceIn } from './VoiceFields.tsx';

const KINDS = ['ship', 'planet', 'station', 'wreck', 'unknown'] as const;

const ifTyped = (text: string): string | undefined => text.trim() || undefined;

export function CreateDialog({ at: picked }: Readonly<{ at: Cell | null }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('ship');
  const [ship, setShip] = useState(USUAL_NEW_SHIP);
  const [quirk, setQuirk] = useState<Quirk | null>(null);
  const [figuresByKind, setFiguresByKind] = useState<Partial<Record<typeof kind, BodyFigures>>>({});
  const [typed, setTyped] = useState({ name: '', at: picked ? cellName(picked) : '', nature: '', life: '', cargo: '' });
  const [tried, setTried] = useState(false);
  const figures = figuresByKind[kind];
  const cell = parseCellOn(view.map, typed.at);

  function thingAt(at: Cell): Extract<CommandBody, { type: 'create' }>['thing'] {
    const { name, nature, life, cargo } = typed;
    const placed = { at, name: ifTyped(name), nature: ifTyped(nature), life: ifTyped(life), cargo: linesIn(cargo) };
    if (kind === 'ship') {
      const { figures: own, model, voice, ...chosen } = ship;
      return { ...placed, ...chosen, ...own, kind, model: ifTyped(model), voice: voiceIn(voice) };
    }
    const limits = { reserves: figures?.reserves ?? undefined, berths: figures?.berths ?? undefined };
    const body = { ...placed, ...figures, ...limits };
    if (kind !== 'unknown' || !quirk) return { ...body, kind };
    // As in a scenario, an artefact goes by the name of its item.
    return { ...body, kind, quirk, ...(quirk.type === 'artefact' && { name: body.name ?? quirk.item }) };
  }

  async function create(): Promise<void> {
    if (!cell) setTried(true);
    else if (await send({ type: 'create', thing: thingAt(cell) })) close();
  }

  const isLacking = kind === 'ship' ? !isComplete(ship.orders) : kind === 'unknown' && !isWhole(quirk);
  const actions = (
    <Button tone="primary" icon="plus" isDisabled={isLacking} onPress={() => void create()}>
      {t('master.map.create')}
    </Button>
  );
  const prose = (field: 'nature' | 'life' | 'cargo'): ReactElement => (
    <TextField
      label={t(`master.edit.${field}`)}
      rows={2}
      value={typed[field]}
      maxLength={LONGEST.prose}
      onChange={(text) => setTyped({ ...typed, [field]: text })}
    />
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
      {kind === 'unknown' && <QuirkFields quirk={quirk} onChange={setQuirk} />}
      {kind === 'ship' ? (
        <NewShipFields at={cell} ship={ship} onChange={(change) => setShip((before) => ({ ...before, ...change }))} />
      ) : (
        <BodyFields
          kind={kind}
          figures={{ ...USUAL, ...figures }}
          onChange={(change) => setFiguresByKind((before) => ({ ...before, [kind]: { ...before[kind], ...change } }))}
        />
      )}
      {prose('nature')}
      <details className="more-fields">
        <summary>{t('making.aboard')}</summary>
        {prose('life')}
        {prose('cargo')}
      </details>
    </Dialog>
  );
}
