import type { ReactElement } from 'react';
import { cardOf, type CrewCard } from '../../views/crew-cards.ts';
import { tintOf } from '../../views/livery.ts';
import type { ScreenView, ShipView, ThingView } from '../../views/types.ts';
import { nextObjectiveInWords } from '../../words/goals.ts';
import { nameOf, nameOnChart } from '../../words/names.ts';
import { Chart } from '../chart/Chart.tsx';
import { type Halo, Halos } from '../chart/layers/Halos.tsx';
import type { Marker } from '../chart/types.ts';
import { useMagnify } from '../chart/useMagnify.ts';
import { isShip } from '../master/ships.ts';
import { hazardsOf } from '../master/things/markers.ts';
import { useTranslation } from '../client/language.ts';
import { Emblem } from '../ui/game/Emblem.tsx';
import './spectacle.css';

function Contender({ ship, card }: Readonly<{ ship: ShipView; card: CrewCard | undefined }>): ReactElement {
  const { t } = useTranslation('game');
  const { hull, energy, mission } = ship;
  return (
    <li style={{ color: tintOf(card) }}>
      <b>
        <Emblem of={card} />
        {nameOf(ship, t)}
      </b>{' '}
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
  const tint = (id: string): string | undefined =>
    tintOf(
      cardOf(
        view,
        crews.find((crew) => crew.id === id),
      ),
    );
  const acting = view.turn && ships.find(({ played }) => !played)?.id;
  const markers = present.map((thing): Marker => {
    const marker = { id: thing.id, kind: thing.kind, at: thing.at, label: nameOnChart(thing, t) };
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
          <Contender key={ship.id} ship={ship} card={cardOf(view, ship)} />
        ))}
      </ul>
    </>
  );
}
