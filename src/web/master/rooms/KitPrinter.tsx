import { type ReactElement, useState } from 'react';
import { KIT_PURPOSES, type KitProgress, type KitPurpose, hasJoinPage } from '../../../protocol/kit.ts';
import { useTranslation } from '../../client/language.ts';
import { useRemembered } from '../../client/storage.ts';
import { useFetched } from '../../client/useFetched.ts';
import { PAPER_SIZE, paperSize } from '../../client/paper-size.ts';
import { downloadPdf } from '../../desk/download.ts';
import { useVenue } from '../../evening/useVenue.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox, Choice } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useConsole } from '../context.ts';
import { roomName, shipsOf } from '../ships.ts';
import { useAddress, useOccasion } from './Address.tsx';
import './rooms.css';

const EVERY_ROOM = '*';
const PROGRESS_EVERY_MS = 400;
/** So near the planned time, the laptop is taken to be at the venue. */
const AT_THE_VENUE_MS = 3_600_000;
const PLACES = ['anywhere', 'here'] as const;

function Progress(): ReactElement {
  const { t } = useTranslation('master');
  const answer = useFetched<KitProgress>('/api/print/progress', {
    token: useConsole().token,
    everyMs: PROGRESS_EVERY_MS,
  });
  const { done = 0, of = 0 } = answer?.ok ? answer.value : {};
  return <progress className="kit-progress" aria-label={t('paper.making')} value={done} max={Math.max(1, of)} />;
}

/** What to print and for which room, and whether the join pages may count on this network. */
export function KitPrinter(): ReactElement {
  const { t } = useTranslation('master');
  const { view, token } = useConsole();
  const [address, occasion, [venue]] = [useAddress(), useOccasion(), useVenue(token)];
  const [purpose, setPurpose] = useState<KitPurpose>('rooms');
  const [room, setRoom] = useState(EVERY_ROOM);
  const [chosenPlace, setPlace] = useState<(typeof PLACES)[number] | null>(null);
  const [withWifi, setWithWifi] = useState(false);
  const [size, setSize] = useRemembered(PAPER_SIZE);
  const [busy, setBusy] = useState(false);
  const [now] = useState(Date.now);

  const isNear = Math.abs((occasion?.startsAt ?? Infinity) - now) < AT_THE_VENUE_MS;
  const url = address?.all.length ? address.url : null;
  const place = url === null ? 'anywhere' : (chosenPlace ?? (view.status !== 'lobby' || isNear ? 'here' : 'anywhere'));
  const printed = shipsOf(view).filter(({ id, control }) => (room === EVERY_ROOM ? control === 'crew' : id === room));
  const joins = printed.some(({ paper }) => hasJoinPage(purpose, paper));

  async function print(): Promise<void> {
    setBusy(true);
    await downloadPdf(token, 'kit', {
      for: purpose,
      ...(room !== EVERY_ROOM && purpose !== 'master' && { room }),
      ...(url !== null && place === 'here' ? { url } : { address: 'false' }),
      wifi: String(withWifi),
    });
    setBusy(false);
  }

  return (
    <section className="stack kit-printer" aria-label={t('paper.printing.title')}>
      <div className="field">
        <Choice
          label={t('paper.printing.title')}
          options={KIT_PURPOSES.map((id) => ({ id, label: t(`paper.printing.for.${id}`) }))}
          value={purpose}
          onChange={setPurpose}
        />
        <p className="field-hint">{t(`paper.printing.about.${purpose}`)}</p>
      </div>
      {purpose !== 'master' && (
        <Choice
          label={t('paper.printing.room')}
          options={[
            { id: EVERY_ROOM, label: t('paper.printing.everyRoom') },
            ...view.rooms.map(({ ship }) => ({ id: ship, label: roomName(view, ship, t) })),
          ]}
          value={room}
          onChange={setRoom}
        />
      )}
      {joins && url !== null && (
        <Choice
          label={t('paper.printing.place')}
          options={PLACES.map((id) => ({ id, label: t(`paper.printing.${id}`) }))}
          value={place}
          onChange={setPlace}
        />
      )}
      {joins &&
        (url !== null && place === 'here' ? (
          <Notice tone="warn">{t('paper.printing.aboutHere', { address: new URL(url).host })}</Notice>
        ) : (
          <p className="field-hint">{t('paper.printing.aboutAnywhere')}</p>
        ))}
      {joins && venue?.wifi && (
        <Checkbox checked={withWifi} onChange={setWithWifi}>
          {t('paper.printing.wifi', { name: venue.wifi.name })}
        </Checkbox>
      )}
      <Choice
        label={t('paper.size')}
        options={(['a4', 'letter'] as const).map((id) => ({ id, label: t(`paper.${id}`) }))}
        value={paperSize(size)}
        onChange={setSize}
      />
      <Button icon="book" isPending={busy} onPress={() => void print()}>
        {t('paper.kit')}
      </Button>
      {busy && <Progress />}
    </section>
  );
}

/** For an organiser whose rooms all have phones, and who would never look under Paper. */
export function PrintButton(): ReactElement {
  const { t } = useTranslation('master');
  const [printing, setPrinting] = useState(false);
  return (
    <>
      <Button tone="quiet" icon="log" onPress={() => setPrinting(true)}>
        {t('paper.printing.open')}
      </Button>
      {printing && (
        <Dialog title={t('paper.printing.open')} size="wide" onClose={() => setPrinting(false)}>
          <KitPrinter />
        </Dialog>
      )}
    </>
  );
}
