import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Cell, distance, sameCell } from '../../../rules/model/space.ts';
import { setCourse } from '../../../instruments/plans.ts';
import type { CrewView } from '../../../views/types.ts';
import { Chart } from '../../chart/Chart.tsx';
import type { Area, Edges } from '../../chart/types.ts';
import { useSize } from '../../chart/useSize.ts';
import { useTranslation } from '../../client/language.ts';
import type { Size } from '../../chart/camera.ts';
import { hearsayMarkers } from '../bargains/hearsay.ts';
import { allContacts, isOnRadar } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { Helm } from './Helm.tsx';
import { markersOf, OWN_SHIP } from './markers.ts';
import { NextStep } from './NextStep.tsx';
import { PlaceCard } from './PlaceCard.tsx';
import type { Place } from './Places.tsx';
import { type Lens, useOverlays } from './useOverlays.ts';
import { useRoutes } from './useRoutes.ts';
import './navigator.css';

/** `from` is where the ship was at the time. A place picked from the list may be out of sight, so it is `framed`. */
type Picked = Place & Readonly<{ from: Cell; framed?: boolean }>;

const WIDEST_OPENING_REACH = 10;
const LENS_MARGINS = { tracks: 5, odds: -1 } as const;

/** The chart's controls have a strip to themselves, one touch target wide. */
const STRIP = 44;
/** From this height a chart has room for the strip at its foot, however wide it is. */
const TALL = 460;

/** The heights, in a strip at the side, of the ruler with the zoom buttons, and of a brief card. */
const COLUMN = 154;
const BRIEF_CARD = 68;

function stripFor({ width, height }: Size): Edges {
  return height >= Math.min(width, TALL) ? { right: 0, bottom: STRIP } : { right: STRIP, bottom: 0 };
}

function focusOf({ ship }: CrewView, far: Cell | null, margin: number): Area {
  const reach = Math.min(WIDEST_OPENING_REACH, Math.max(4, ship.limits.speed, ship.limits.radar)) + margin;
  if (!far) return { at: ship.at, reach };
  const at = { x: Math.round((ship.at.x + far.x) / 2), y: Math.round((ship.at.y + far.y) / 2) };
  return { at, reach: Math.max(reach, Math.ceil(distance(at, far) * 1.5)) };
}

type Props = Readonly<{
  lens?: Lens;
  /** Set into another officer's station, without the helm. */
  inset?: boolean;
  roomy?: boolean;
}>;

export function Navigator({ lens, inset, roomy }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order, connected, may, mayAsk, edit } = useAboard();
  const { ship } = view;
  const overlays = useOverlays(lens);
  const [lastPick, setPick] = useState<Picked | null>(null);
  const contact = allContacts(view).find(({ id }) => id === lastPick?.contact);
  const inOneMove = (cell: Cell): boolean =>
    distance(ship.at, cell) <= (order.drive === 'impulse' ? 1 : ship.limits.speed);
  // A far place stays picked from turn to turn, for its route; a near one is done with once the ship has moved.
  const spent =
    lastPick && !sameCell(lastPick.from, ship.at) && distance(lastPick.from, lastPick.at) <= ship.limits.speed;
  const pick = spent ? null : lastPick;
  const at = pick && (contact?.at ?? pick.at);
  const atHand = at && inOneMove(at) && (contact ? isOnRadar(view, contact) : !pick.framed);
  const routes = useRoutes(view.advice && at && !atHand && !sameCell(at, ship.at) ? at : null, contact);

  // A tap on the chart sets the course for those who may. The others propose it from the card.
  const offersCourse = at !== null && !contact && mayAsk && inOneMove(at) && !sameCell(at, ship.at);
  const courseOnCard = offersCourse && (atHand ? !may('move') : !view.advice);

  const card = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [cardSize, room] = [useSize(card), useSize(frame)];
  const strip = stripFor(room);
  const covered =
    cardSize.height >= room.height ? { right: cardSize.width, bottom: 0 } : { right: 0, bottom: cardSize.height };
  // Whoever picks from the list may not see the chart, and goes on from the card.
  useEffect(() => {
    if (lastPick?.framed) card.current?.querySelector('section')?.focus({ preventScroll: true });
  }, [lastPick]);
  const hearsay = hearsayMarkers(view, t);
  const markers = [...hearsay, ...markersOf(view, pick?.contact, t)];
  // A cell with nothing to say but its name fits in the strip, and leaves the chart as it is.
  const brief = at && atHand && !courseOnCard && ![...markers, ...view.notes].some((thing) => sameCell(thing.at, at));
  const crowded = strip.right > 0 && room.height < COLUMN + (inset ? 0 : STRIP) + (brief ? BRIEF_CARD : 0);

  function pickCell(cell: Cell): void {
    setPick(inset && inOneMove(cell) && may('move') ? null : { at: cell, from: ship.at });
    // With no link the edit is turned away, with the reason.
    if (inOneMove(cell) && (may('move') || !connected)) edit(setCourse(view, cell));
  }

  function pickMarker(id: string): void {
    const heard = hearsay.find((marker) => marker.id === id);
    if (heard) return pickCell(heard.at);
    const picked = allContacts(view).find((other) => other.id === id);
    setPick({ at: picked?.at ?? ship.at, contact: id === OWN_SHIP ? undefined : id, from: ship.at });
  }

  return (
    <section
      className="navigator"
      data-inset={inset || undefined}
      data-strip={strip.bottom > 0 ? 'foot' : 'side'}
      data-crowded={crowded || undefined}
      aria-label={t('navigator.title')}
    >
      {!inset && <NextStep onPick={(cell) => setPick({ at: cell, from: ship.at, framed: true })} />}
      <div ref={frame} className="navigator-chart">
        <Chart
          {...overlays}
          map={view.map}
          markers={
            lens?.type === 'odds'
              ? markers.map((marker) => ({ ...marker, unlabelled: true, selected: marker.id === lens.contact.id }))
              : markers
          }
          reserved={strip}
          cover={at && !brief ? { ...covered, clearOf: [at, ship.at] } : null}
          focus={focusOf(view, pick?.framed ? at : null, (roomy ? 1 : 0) + (lens ? LENS_MARGINS[lens.type] : 0))}
          picked={contact || (at && overlays.course && sameCell(at, overlays.course.to)) ? null : at}
          route={routes[0] && [ship.at, ...routes[0].stops]}
          onPickCell={pickCell}
          onPickMarker={pickMarker}
        />
        <div ref={card} className="place-dock" data-brief={brief || undefined}>
          {at && (
            <PlaceCard
              at={at}
              contact={contact}
              routes={atHand || !view.advice ? null : routes}
              offersCourse={courseOnCard}
              onPickContact={pickMarker}
              onClose={() => setPick(null)}
            />
          )}
        </div>
      </div>
      {!inset && <Helm onPick={(place) => setPick({ ...place, from: ship.at, framed: true })} />}
    </section>
  );
}
