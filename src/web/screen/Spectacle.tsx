import type { ReactElement } from 'react';
import type { ScreenView, ShipView, ThingView } from '../../views/types.ts';
import { nextObjectiveInWords } from '../../words/goals.ts';
import { nameOf } from '../../words/names.ts';
import { Chart } from '../chart/Chart.tsx';
import { type Halo, Halos } from '../chart/layers/Halos.tsx';
import { tintOf } from '../chart/tints.ts';
import type { Marker } from '../chart/types.ts';
import { useMagnify } from '../chart/useMagnify.ts';
import { isShip } from '../master/ships.ts';
import { hazardsOf } from '../master/things/markers.ts';
import { useTranslation } from '../client/language.ts';
import './spectacle.css';

function Contender({ ship, tint }: Readonly<{ ship: ShipView; tint?: string }>): ReactElement {
  const { t } = useTranslation('game');
  const { hull, energy, mission } = ship;
  return (
    <li style={{ color: tint }}>
      <b>{nameOf(ship, t)}</b>{' '}
      <span>
        {t('terms.figure.hull')} {hull} · {t('terms.figure.energy')} {energy}
      </span>{' '}
      {mission?.goal && (
        <span>
          {mission.done}/{mission.of} {nextObjectiveInWords(mission.goal, t)}
        </span>
      )}
    </li>
  );
}

/** For the spectators alone: the true map, and what each crew is after. */
export function Spectacle({
  view,
  things,
}: Readonly<{ view: ScreenView; things: readonly ThingView[] }>): ReactElement {
  const { t } = useTranslation('debrief');
  const present = things.filter((thing) => !(isShip(thing) && thing.withdrawn));
  const ships = present.filter(isShip);
  const crews = ships.filter(({ control }) => control !== 'master');
  const tint = (id: string): string | undefined => tintOf(crews.findIndex((crew) => crew.id === id));
  const acting = view.turn && ships.find(({ played }) => !played)?.id;
  const markers = present.map((thing): Marker => {
    const marker = { id: thing.id, kind: thing.kind, at: thing.at, label: nameOf(thing, t) };
    if (!isShip(thing)) return marker;
    const { id, facing, cloaked, control } = thing;
    const caption = cloaked ? t('debrief.cloaked') : undefined;
    return { ...marker, facing, cloaked, caption, own: control !== 'master', tint: tint(id), selected: id === acting };
  });
  const halos = ships.map(({ id, at, power }): Halo => ({
    id,

    at,
    reach: power.radar,
    tint: tint(id),
    live: id === acting,
  }));
  return (
    <>
      <div className="spectacle">
        <Chart
          map={view.map}
          markers={markers}
          magnify={useMagnify()}
          hazards={hazardsOf({ things })}
          volleys={view.volleys}
        >
          <Halos map={view.map} halos={halos} />
        </Chart>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <ul className="contenders" aria-label={t('debrief.crews')} tabIndex={0}>
        {crews.map((ship) => (
          <Contender key={ship.id} ship={ship} tint={tint(ship.id)} />
        ))}
      </ul>
    </>
  );
}
