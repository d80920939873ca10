import { type ReactElement, useEffect } from 'react';
import { sameCell } from '../../../rules/model/space.ts';
import type { LogEvent } from '../../../views/types.ts';
import { Chart } from '../../chart/Chart.tsx';
import type { Trail } from '../../chart/types.ts';
import { useMagnify } from '../../chart/useMagnify.ts';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useSoundBlocked } from '../../ui/game/sounds.ts';
import { setViewscreen } from '../../client/viewscreen.ts';
import { useAboard } from '../context.ts';
import { Announcements } from '../frame/Announcements.tsx';
import { OrderWords } from '../order/OrderWords.tsx';
import { Outlook } from '../order/Outlook.tsx';
import { markersOf } from '../navigator/markers.ts';
import { useOverlays } from '../navigator/useOverlays.ts';
import './viewscreen.css';

const ACROSS_A_ROOM = 1.5;
const NEAREST_REACH = 4;
const WIDEST_REACH = 14;

/** The ship's last move, which stays drawn until its next. */
function wakeOf(log: readonly LogEvent[]): Trail[] {
  const last = log.findLast(({ type }) => ['moved', 'displaced', 'reset'].includes(type));
  if (last?.type !== 'moved' || sameCell(last.from, last.to)) return [];
  return [{ id: String(last.n), cells: [last.from, last.to] }];
}

/** The chart for a whole room to watch, in place of the stations. */
export function Viewscreen(): ReactElement {
  const { t } = useTranslation('bridge');
  const { token, view, log } = useAboard();
  const { ship } = view;
  const overlays = useOverlays(undefined);
  const zoom = useMagnify() * ACROSS_A_ROOM;
  const blocked = useSoundBlocked();

  useEffect(() => {
    // A dialog that Escape closes keeps the key to itself.
    const leave = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setViewscreen(token, false);
    };
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, [token]);

  const reach = Math.min(WIDEST_REACH, Math.max(NEAREST_REACH, ship.limits.speed, ship.power.radar) + 1);
  return (
    <section className="viewscreen stack" aria-label={t('bridge.viewscreen.title')}>
      <div className="viewscreen-chart">
        <div style={{ zoom }}>
          <Chart
            {...overlays}
            lit={[]}
            tracks={wakeOf(log)}
            map={view.map}
            markers={markersOf(view, undefined, t)}
            focus={{ at: ship.at, reach }}
          />
        </div>
        <Announcements unattended />
      </div>
      {blocked && <Notice>{t('bridge.viewscreen.silent')}</Notice>}
      {view.status !== 'over' && !ship.withdrawn && (
        <div className="viewscreen-order">
          <OrderWords />
          <Outlook />
        </div>
      )}
    </section>
  );
}
