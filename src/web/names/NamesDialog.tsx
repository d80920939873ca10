import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../protocol/limits.ts';
import type { Christening } from '../../rules/model/livery.ts';
import { soundAlike } from '../../rules/turns/christening.ts';
import { postName } from '../../words/names.ts';
import { useTranslation } from '../client/language.ts';
import type { CommandBody } from '../client/live/commands.ts';
import { useConsole } from '../master/context.ts';
import { shipsOf } from '../master/ships.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/Notice.tsx';
import { changesIn, ShipFields } from './ShipFields.tsx';

function namesIn(typed: string): string[] {
  return [...new Set(typed.split(/[,;\n]/).map((name) => name.trim()))].filter(Boolean);
}

/** The Master chooses for a crew on paper, or overrules what a crew or a player has chosen. */
function NamesDialog({ ship, close }: Readonly<{ ship: string; close: () => void }>): ReactElement | null {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const [wish, setWish] = useState<Christening>({});
  const [locking, setLocking] = useState<boolean | null>(null);
  const [players, setPlayers] = useState<Readonly<Record<string, string>>>({});
  const [listed, setListed] = useState<string | null>(null);
  const room = view.rooms.find((one) => one.ship === ship);
  const crew = view.crews.find(({ number }) => number === shipsOf(view).find(({ id }) => id === ship)?.number);
  if (!crew) return null;

  const changes = changesIn(wish, crew);
  const locked = locking ?? (crew.naming === 'locked' || (crew.named && changes.name !== undefined));
  const name = changes.name ?? crew.name;
  const hasNamesake = view.things.some(
    (thing) => thing.id !== ship && thing.kind !== 'wreck' && name !== null && soundAlike(name, thing.name),
  );

  function commands(): CommandBody[] {
    const isChanged = Object.keys(changes).length > 0 || locking !== null;
    const overruled = (room?.seats ?? []).flatMap(({ id, player }): CommandBody[] => {
      const typed = players[id]?.trim();
      return typed === undefined || typed === (player ?? '')
        ? []
        : [{ type: 'namePlayer', ship, seat: id, player: typed || null }];
    });
    return [
      ...(isChanged ? [{ type: 'nameShip', ship, ...changes, locked } as const] : []),
      ...overruled,
      ...(listed === null ? [] : [{ type: 'listPlayers', ship, players: namesIn(listed) } as const]),
    ];
  }

  async function save(): Promise<void> {
    for (const command of commands()) if (!(await send(command))) return;
    close();
  }

  const actions = (
    <Button tone="primary" onPress={() => void save()}>
      {t('names.save')}
    </Button>
  );
  return (
    <Dialog title={t('naming.title', { number: crew.number })} onClose={close} actions={actions}>
      <ShipFields crew={crew} crews={view.crews} wish={wish} onChange={setWish} hint={t('naming.hint')} />
      {hasNamesake && <Notice tone="warn">{t('naming.namesake')}</Notice>}
      <Checkbox checked={locked} onChange={setLocking}>
        {t('naming.lock')}
      </Checkbox>
      {room?.seats.map((seat) => (
        <TextField
          key={seat.id}
          label={postName(seat, t)}
          hint={players[seat.id] === undefined ? undefined : t('naming.overrule')}
          value={players[seat.id] ?? seat.player ?? ''}
          onChange={(typed) => setPlayers({ ...players, [seat.id]: typed })}
          maxLength={LONGEST.player}
        />
      ))}
      {room && (
        <TextField
          label={t('naming.listed')}
          hint={t('naming.listedHint')}
          value={listed ?? room.players?.join(', ') ?? ''}
          onChange={setListed}
        />
      )}
    </Dialog>
  );
}

export function NamesButton({ ship, name }: Readonly<{ ship: string; name: string }>): ReactElement {
  const { t } = useTranslation('master');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" icon="edit" aria-label={t('naming.open', { label: name })} onPress={() => setOpen(true)} />
      {open && <NamesDialog ship={ship} close={() => setOpen(false)} />}
    </>
  );
}
