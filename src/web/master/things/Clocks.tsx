import type { ReactElement } from 'react';
import { TURN_SECONDS } from '../../../protocol/limits.ts';
import type { ShipView } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useConsole } from '../context.ts';
import { crewsOf, roomName } from '../ships.ts';

/** The clocks on offer, in times the table's. */
const LENGTHS = [1, 1.5, 2, 3];

type Props = Readonly<{ ship: ShipView }>;

/** T9: a crew's own clock never counts for less than the table's. */
function secondsOf(ship: ShipView, usual: number): number {
  return Math.max(usual, ship.turnSeconds ?? 0);
}

function CrewClock({ ship, usual }: Props & Readonly<{ usual: number }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const own = secondsOf(ship, usual);
  const lengths = new Set([own, ...LENGTHS.map((times) => Math.min(TURN_SECONDS.most, Math.round(usual * times)))]);
  return (
    <Choice
      label={roomName(view, ship.id, t)}
      value={String(own)}
      options={[...lengths]
        .toSorted((a, b) => a - b)
        .map((seconds) => ({ id: String(seconds), label: t('solo.clock.seconds', { seconds }) }))}
      onChange={(id) =>
        void send({ type: 'clock', ship: ship.id, seconds: Number(id) === usual ? null : Number(id) }, null)
      }
    />
  );
}

/** In a dialog, since the players look at the lobby, and a crew's time is its own business. */
export function ClocksDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, close } = useConsole();
  const usual = view.turnSeconds;
  return (
    <Dialog title={t('master.clocks.title')} onClose={close}>
      <p>{t(usual === null ? 'master.clocks.none' : 'master.clocks.about')}</p>
      {usual !== null && crewsOf(view).map((ship) => <CrewClock key={ship.id} ship={ship} usual={usual} />)}
    </Dialog>
  );
}

/** On a crew's card: its seal and its reserve. */
export function Timing({ ship }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  const { view } = useConsole();
  const { seal, reserveSeconds } = ship;
  if (view.status === 'over' || ship.withdrawn || (!seal && reserveSeconds === null)) return null;
  return (
    <p className="ship-timing">
      {seal && (
        <span className="tag">{t(`master.seal.${seal.stopped ? 'stopped' : seal.always ? 'always' : 'sealed'}`)}</span>
      )}
      {reserveSeconds !== null && <span>{t('master.clocks.reserve', { seconds: reserveSeconds })}</span>}
    </p>
  );
}

export function ClockButton({ ship }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  const { view, open } = useConsole();
  if (view.turnSeconds === null || view.status === 'over' || ship.withdrawn) return null;
  const seconds = secondsOf(ship, view.turnSeconds);
  return (
    <Button
      tone="quiet"
      icon="clock"
      aria-label={t('master.clocks.of', { ship: roomName(view, ship.id, t), seconds })}
      onPress={() => open({ type: 'clocks' })}
    >
      {t('solo.clock.seconds', { seconds })}
    </Button>
  );
}
