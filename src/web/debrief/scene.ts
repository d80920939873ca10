import type { Volley } from '../../rules/model/news.ts';
import type { Cell } from '../../rules/model/space.ts';
import type { InLanguage } from '../../rules/model/text.ts';
import { radarReach } from '../../views/clouds.ts';
import { timelineOf } from '../../views/debrief/lookups.ts';
import { stepsBy, valueAt } from '../../views/debrief/timeline.ts';
import type { Belief, Followed, Truth } from '../../views/debrief/types.ts';
import { nameOf, saysWhatItIs, sortOf } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';
import type { Halo } from '../chart/layers/Halos.tsx';
import type { Hazard, Marker } from '../chart/types.ts';
import { type Cast, linesAt, type Moment } from './replay.ts';

export type Wake = Readonly<{ id: string; tint?: string; cells: readonly Cell[] }>;
/** `from` is null for shots from a ship that the crew could not place. */
export type Salvo = Volley & Readonly<{ from: Cell | null; at: Cell; tint?: string }>;

/** All that the chart shows at one moment. */
export type Scene = Readonly<{
  markers: readonly Marker[];
  halos: readonly Halo[];
  hazards: readonly Hazard[];
  wakes: readonly Wake[];
  salvos: readonly Salvo[];
  blasts: readonly Cell[];
  talks: readonly Readonly<{ from: Cell; to: Cell }>[];
}>;

type Shown = InLanguage<Truth & Partial<Belief>>;

const WAKE_STEPS = 12;

/** A crew knows its own ship truly, and the rest as its chart has it. */
function followedBy({ story }: Cast, eyes: string | null): readonly Followed<Shown>[] {
  const crew = story.crews.find(({ id }) => id === eyes);
  return crew ? [{ id: crew.id, timeline: timelineOf(story.things, crew.id) }, ...crew.chart] : story.things;
}

function captionOf(
  { gauges, seen, name, quirk }: Shown,
  before: Shown | null,
  t: Translate<'bridge' | 'debrief'>,
): string | undefined {
  const lost = before?.gauges && gauges ? before.gauges.hull - gauges.hull : 0;
  if (lost > 0) return t('bridge.option.damage', { count: lost });
  if (gauges?.cloaked) return t('debrief.cloaked');
  if (quirk && name !== null && !saysWhatItIs(name, quirk, t)) return t(`terms.quirk.${quirk}`);
  return typeof seen === 'number' ? t('debrief.seenIn', { round: seen }) : undefined;
}

function markerOf(cast: Cast, id: string, shown: Shown, t: Translate<'common'>): Marker {
  const { kind, at, facing, gauges, seen, contact, quirk } = shown;
  const tint = cast.tint(id);
  // A crew's ship goes by its last name throughout, since the Master may have overruled an earlier one.
  const name = tint && (gauges ?? shown.name) ? cast.name(id) : shown.name;
  return {
    id,
    kind,
    at,
    facing,
    tint,
    // A crew has a number for whatever has no name. The truth has only the scenario's id, which is not for people.
    label:
      name === null && contact === undefined ? sortOf(kind, quirk, t) : nameOf({ id: contact ?? id, kind, name }, t),
    own: tint !== undefined,
    cloaked: gauges?.cloaked,
    cloud: shown.cloud !== undefined,
    dimmed: gauges ? gauges.docked : seen !== undefined && seen !== 'onSheet',
  };
}

function effectsAt(cast: Cast, moment: Moment, markers: readonly Marker[]): Pick<Scene, 'salvos' | 'blasts' | 'talks'> {
  const chart = cast.story.crews.find(({ id }) => id === moment.eyes)?.chart;
  const trueId = (known: string | undefined): string | undefined =>
    chart ? chart.find(({ timeline }) => timeline[0]?.[1]?.contact === known)?.id : known;
  const placeOf = (id: string | null | undefined): Cell | undefined => markers.find((marker) => marker.id === id)?.at;
  const lines = linesAt(cast.story, moment).map(({ news, about }) => ({
    news,
    ship: moment.eyes ?? about?.id ?? null,
  }));
  // A ship that leaves no pod is no longer on the chart, but the shot that destroyed it says where it was.
  const lastAimAt = (known: string | null): Cell | undefined =>
    lines.flatMap(({ news }) => (news.type === 'fired' && news.target?.id === known ? [news.at] : [])).at(-1);
  return {
    salvos: lines.flatMap(({ news, ship }): Salvo[] => {
      if (news.type === 'fired') return [{ ...news, tint: cast.tint(ship) }];
      return news.type === 'struck' ? [{ ...news, tint: cast.tint(trueId(news.by?.id) ?? null) }] : [];
    }),
    blasts: lines.flatMap(({ news, ship }) => {
      if (news.type === 'targetDestroyed') return lastAimAt(news.target.id) ?? [];
      return news.type === 'shipLost' ? (placeOf(ship) ?? lastAimAt(ship) ?? []) : [];
    }),
    talks: lines.flatMap(({ news, ship }) => {
      if ((news.type !== 'said' && news.type !== 'go') || !news.peer) return [];
      const [from, to] = [placeOf(ship), placeOf(trueId(news.peer.id))];
      return from && to ? [{ from, to }] : [];
    }),
  };
}

export function sceneAt(cast: Cast, moment: Moment, t: Translate<'bridge' | 'debrief'>): Scene {
  const { frame, eyes } = moment;
  const acting = cast.story.frames[frame]?.ship;
  const present = followedBy(cast, eyes).flatMap(({ id, timeline }) => {
    const shown = valueAt(timeline, frame);
    return shown ? [{ id, timeline, shown, tint: cast.tint(id) }] : [];
  });
  const markers = present.map(({ id, timeline, shown }) => ({
    ...markerOf(cast, id, shown, t),
    caption: captionOf(shown, valueAt(timeline, frame - 1), t),
    selected: id === acting && shown.gauges !== undefined,
  }));
  const chart = present.map(({ shown }) => shown);
  return {
    markers,
    halos: present.flatMap(({ id, tint, shown: { at, gauges } }) =>
      gauges ? [{ id, at, reach: radarReach(chart, at, gauges.radar), tint, live: id === (eyes ?? acting) }] : [],
    ),
    hazards: present.flatMap(({ id, shown: { at, cloud } }): Hazard[] =>
      cloud === undefined ? [] : [{ id, type: 'nebula', at, reach: cloud }],
    ),
    wakes: present.flatMap(({ id, timeline, shown, tint }) => {
      const steps = stepsBy(timeline, frame);
      const cells = timeline.slice(Math.max(0, steps - WAKE_STEPS), steps).flatMap(([, then]) => then?.at ?? []);
      return shown.kind === 'ship' || shown.kind === 'pod' ? [{ id, tint, cells }] : [];
    }),
    ...effectsAt(cast, moment, markers),
  };
}
