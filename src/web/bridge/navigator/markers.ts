import { cellName } from '../../../rules/model/space.ts';
import { canMove } from '../../../instruments/tracks.ts';
import { onePerCell, type Waypoint, waypointsOf } from '../../../instruments/waypoints.ts';
import type { CrewView, LeaderView, LogEvent } from '../../../views/types.ts';
import { crewName, nameOf } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import type { Hazard, Marker, Pin, Shot } from '../../chart/types.ts';
import { hasVisitors, isOnRadar, lastSeen } from '../contacts.ts';

/** Contacts are numbered, so no contact has this id. */
export const OWN_SHIP = 'own';

export function markersOf(view: CrewView, selected: string | undefined, t: Translate<'bridge'>): Marker[] {
  const { kind, at, facing, cloaked, withdrawn } = view.ship;
  const contacts = [...view.offRadar, ...view.sheet.contacts].map((contact): Marker => {
    const dimmed = !isOnRadar(view, contact);
    const cloud = contact.cloud !== undefined;
    // Planets, stations and clouds stay where they are, so their date would only crowd the chart.
    const dated = dimmed && !cloud && (canMove(contact) || contact.kind === 'wreck' || contact.kind === 'unknown');
    return {
      id: contact.id,
      kind: contact.kind,
      at: contact.at,
      facing: contact.facing,
      cloud,
      label: nameOf(contact, t),
      dimmed,
      caption: dated ? lastSeen(view, contact, t) : undefined,
      selected: contact.id === selected,
    };
  });
  const own: Marker = { id: OWN_SHIP, kind, at, facing, cloaked, own: true, label: crewName(view.ship, t) };
  return withdrawn ? contacts : [...contacts, own];
}

/** Boarders must not read the mission off the chart. */
function shownWaypoints(view: CrewView): Waypoint[] {
  return hasVisitors(view) ? [] : onePerCell(waypointsOf(view));
}

/** The places that the mission still calls for, each once. */
export function goalsOf(view: CrewView, t: Translate<'bridge'>): Pin[] {
  return shownWaypoints(view).map(({ at, step, due, item }) => {
    const name = step === null ? t('navigator.objective') : t('navigator.step', { step });
    return { id: cellName(at), at, text: item ? `${name}: ${item}` : name, later: !due };
  });
}

function rivalLeaders({ leaders, ship }: CrewView): LeaderView[] {
  return leaders.filter(({ crew }) => crew.number !== ship.number);
}

export function hazardsOf(view: CrewView): Hazard[] {
  const sectors = rivalLeaders(view).map(({ crew, near, within }): Hazard => ({
    id: `leader ${crew.number}`,
    at: near,
    reach: within,
    type: 'leader',
  }));
  const clouds = [...view.offRadar, ...view.sheet.contacts].flatMap(({ id, at, cloud }): Hazard[] =>
    cloud === undefined ? [] : [{ id, at, reach: cloud, type: 'nebula' }],
  );
  const searches = shownWaypoints(view).flatMap(({ at, within, due }): Hazard[] =>
    within ? [{ id: `search ${cellName(at)}`, at, reach: within, type: due ? 'search' : 'laterSearch' }] : [],
  );
  return [...clouds, ...searches, ...sectors];
}

export function notesOf(view: CrewView, t: Translate<'bridge'>): readonly Pin[] {
  const { gunfire } = view;
  const reports = rivalLeaders(view).map(({ crew, near }) => ({
    id: `leader ${crew.number}`,
    at: near,
    text: t('navigator.leader', { crew: crewName(crew, t) }),
  }));
  const notes = [...reports, ...view.notes];
  if (!gunfire) return notes;
  return [...notes, { id: 'gunfire', at: gunfire.at, text: t('navigator.gunfire', { round: gunfire.round }) }];
}

export function volleysOf(news: readonly LogEvent[]): Shot[] {
  return news.flatMap((line) =>
    line.type === 'fired' || line.type === 'struck'
      ? [{ id: String(line.n), from: line.from ?? line.at, to: line.at, damage: line.damage }]
      : [],
  );
}
