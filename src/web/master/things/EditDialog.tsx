import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import type { Changes } from '../../../rules/model/commands.ts';
import { cellName, parseCellOn } from '../../../rules/model/space.ts';
import type { ThingView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import type { CommandBody } from '../../client/live/commands.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { useConsole } from '../context.ts';
import { isShip } from '../ships.ts';
import { BodyFields } from './BodyFields.tsx';
import { isComplete, OrdersFields } from './OrdersFields.tsx';
import { Overtaken } from './Overtaken.tsx';
import { fieldValues, type FieldValues, overtakenFields, withoutFields } from './edited-fields.ts';
import { PlaceFields } from './PlaceFields.tsx';
import { isWhole, QuirkFields } from './QuirkFields.tsx';
import { ShipFields } from './ShipFields.tsx';
import { linesIn } from './VoiceFields.tsx';

type Texts = Readonly<Record<'name' | 'at' | 'nature' | 'life' | 'cargo' | 'briefing', string>>;
type Figures = Omit<Changes, keyof Texts>;
type WireChanges = Extract<CommandBody, { type: 'edit' }>['changes'];

function textsOf(thing: ThingView): Texts {
  return {
    name: thing.name ?? '',
    at: cellName(thing.at),
    nature: thing.nature ?? '',
    life: thing.life ?? '',
    cargo: thing.cargo.join('\n'),
    briefing: (isShip(thing) ? thing.mission?.briefing : null) ?? '',
  };
}

function changesIn({ name, nature, life, cargo, briefing }: Partial<Texts>): WireChanges {
  return {
    ...(name !== undefined && { name: name.trim() || null }),
    ...(nature !== undefined && { nature: nature.trim() || null }),
    ...(life !== undefined && { life: life.trim() || null }),
    ...(cargo !== undefined && { cargo: linesIn(cargo) }),
    ...(briefing?.trim() && { briefing }),
  };
}

/** Sends only what was touched, and asks first about any of it that play has changed since. */
function Editor({ thing }: Readonly<{ thing: ThingView }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const [figures, setFigures] = useState<Figures>({});
  const [typed, setTyped] = useState<Partial<Texts>>({});
  const [tried, setTried] = useState(false);
  const [seen, setSeen] = useState<FieldValues>({});
  const texts = { ...textsOf(thing), ...typed };
  const name = nameOf(thing, t);
  const now = fieldValues({ ...thing, ...textsOf(thing) });
  const edits = fieldValues({ ...figures, ...typed });
  const overtaken = overtakenFields(edits, seen, now);
  const prose = [
    'nature',
    'life',
    'cargo',
    ...(isShip(thing) && thing.mission ? (['briefing'] as const) : []),
  ] as const;

  /** A field that is being edited goes on showing the edit, so what was seen of it stays as it was. */
  function look(): void {
    setSeen({ ...now, ...Object.fromEntries(Object.entries(seen).filter(([field]) => field in edits)) });
  }

  function change(more: Figures): void {
    look();
    setFigures((before) => ({ ...before, ...more }));
  }

  function retype(more: Partial<Texts>): void {
    look();
    setTyped({ ...typed, ...more });
  }

  function keepTheGames(): void {
    setFigures(withoutFields(figures, overtaken));
    setTyped(withoutFields(typed, overtaken));
  }

  async function finishWith(command: CommandBody): Promise<void> {
    if (await send(command)) close();
  }

  function save(): void {
    const at = typed.at === undefined ? undefined : parseCellOn(view.map, typed.at);
    if (at === null) return setTried(true);
    const changes = { ...figures, ...changesIn(typed), ...(at && { at }) };
    if (Object.keys(changes).length === 0) close();
    else void finishWith({ type: 'edit', thing: thing.id, changes });
  }

  const actions = (
    <>
      {overtaken.length > 0 && (
        <Overtaken fields={overtaken} now={now} onKeepTheGames={keepTheGames} onKeepMine={() => setSeen(now)} />
      )}
      <ConfirmButton
        tone="warn"
        className="remove"
        question={t('master.remove.question', { thing: name })}
        consequence={t(isShip(thing) && thing.control === 'crew' ? 'master.remove.crew' : 'master.remove.consequence')}
        confirm={t('master.remove.confirm')}
        onConfirm={() => void finishWith({ type: 'remove', thing: thing.id })}
      >
        {t('master.remove.open')}
      </ConfirmButton>
      <Button
        tone="primary"
        isDisabled={!isComplete(figures.orders) || !isWhole(figures.quirk) || overtaken.length > 0}
        onPress={save}
      >
        {t('master.save')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('master.edit.title', { thing: name })}
      size={thing.kind === 'ship' ? 'wide' : 'usual'}
      onClose={close}
      actions={actions}
    >
      <PlaceFields {...texts} tried={tried} onChange={retype} />
      {thing.kind === 'ship' && thing.control === 'master' && (
        <OrdersFields
          ship={thing.id}
          at={thing.at}
          orders={figures.orders ?? thing.orders}
          onChange={(orders) => change({ orders })}
        />
      )}
      {thing.kind === 'ship' && thing.control !== 'crew' && (
        <StrengthChoice
          label={t('solo.strength.label')}
          value={figures.strength ?? thing.strength}
          onChange={(strength) => change({ strength })}
        />
      )}
      {thing.kind === 'ship' && <ShipFields ship={thing} changes={figures} onChange={change} />}
      {!isShip(thing) && <BodyFields kind={thing.kind} figures={{ ...thing, ...figures }} onChange={change} />}
      {thing.kind === 'unknown' && (
        <QuirkFields
          quirk={figures.quirk === undefined ? thing.quirk : figures.quirk}
          original={thing.quirk}
          onChange={(quirk) => change({ quirk })}
        />
      )}
      {prose.map((field) => (
        <TextField
          key={field}
          label={t(`master.edit.${field}`)}
          rows={2}
          value={texts[field]}
          maxLength={LONGEST.prose}
          onChange={(text) => retype({ [field]: text })}
        />
      ))}
    </Dialog>
  );
}

export function EditDialog({ id }: Readonly<{ id: string }>): ReactElement | null {
  const thing = useConsole().view.things.find((each) => each.id === id);
  return thing ? <Editor thing={thing} /> : null;
}
