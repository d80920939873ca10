import type { ReactElement } from 'react';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Countdown } from '../../ui/game/Countdown.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';
import { shipsOf } from '../ships.ts';

/** The turn's own clock, or how long a real-time game still holds its call back. */
function TurnClock(): ReactElement | null {
  const { t } = useTranslation('master');
  const { view, viewAt } = useConsole();
  const { turn, status } = view;
  if (!turn) return null;
  if (turn.called) return <Countdown clock={turn} viewAt={viewAt} />;
  if (turn.waitMs === 0) return <small>{t('master.order.uncalled')}</small>;
  return (
    <>
      <small>{t('master.order.calledIn')}</small>
      <Countdown clock={{ msLeft: turn.waitMs, clockRunning: status === 'playing', timed: true }} viewAt={viewAt} />
    </>
  );
}

/** Who is on turn, and then who follows. The Master's ships show only while one of them is up. */
export function TurnStrip(): ReactElement {
  const { t } = useTranslation('master');
  const { view, open } = useConsole();
  const onTurn = view.turn?.ship;
  const ships = shipsOf(view).filter((ship) => ship.id === onTurn || (ship.control !== 'master' && !ship.withdrawn));
  const rank = ({ id, played }: (typeof ships)[number]): number => (id === onTurn ? -1 : Number(played));
  return (
    <div className="turn-strip">
      <ol aria-label={t('master.order.title')}>
        {ships
          .toSorted((a, b) => rank(a) - rank(b))
          .map((ship, index) => (
            <li key={ship.id} aria-current={ship.id === onTurn || undefined}>
              {index > 0 && <Icon name="next" />}
              <span>{nameOf(ship, t)}</span>
              {ship.seal && !ship.seal.stopped && <small>{t('master.seal.short')}</small>}
              {ship.id === onTurn && <TurnClock />}
            </li>
          ))}
      </ol>
      <Button
        tone="quiet"
        icon="reorder"
        aria-label={t('master.order.change')}
        onPress={() => open({ type: 'turnOrder' })}
      />
    </div>
  );
}
