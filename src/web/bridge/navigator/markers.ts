import { onChart } from '../../../rules/orders/situation.ts';
import { cellName } from '../../../rules/model/space.ts';
import { dueObjectives } from '../../../views/objectives.ts';
import { canMove } from '../../../instruments/tracks.ts';
import type { CrewView, LeaderView, LogEvent, ObjectiveView } from '../../../views/types.ts';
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
    // Planets and stations stay where they are, so their date would only crowd the chart.
    const dated = dimmed && (canMove(contact) || contact.kind === 'wreck' || contact.kind === 'unknown');
    return {
      id: contact.id,
      kind: contact.kind,
      at: contact.at,
      facing: contact.facing,
      label: nameOf(contact, t),
      dimmed,
      caption: dated ? lastSeen(view, contact, t) : undefined,
      selected: contact.id === selected,
    };
  });
  const own: Marker = { id: OWN_SHIP, kind, at, facing, cloaked, own: true, label: crewName(view.ship, t) };
  return withdrawn ? contacts : [...contacts, own];
}

/** The places that the mission calls for next, each once. */
export function goalsOf(view: CrewView, t: Translate<'bridge'>): Pin[] {
  const pins = (goal: ObjectiveView): Pin[] => {
    const place = 'to' in goal && goal.to ? goal.to : goal;
    const found = 'target' in place ? onChart(view, place.target?.id ?? null)?.at : undefined;
    const at = 'at' in place ? place.at : (found ?? goal.near);
    return at ? [{ id: String(goal.number), at, text: t('navigator.objective') }] : [];
  };
  const due = hasVisitors(view) ? [] : dueObjectives(view.mission?.goal).flatMap(pins);
  return [...new Map(due.map((pin) => [cellName(pin.at), pin])).values()];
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
  return [...clouds, ...sectors];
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
