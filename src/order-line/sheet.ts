import type { SheetColour } from '../rules/model/contacts.ts';
import type { News } from '../rules/model/news.ts';
import { isWorthAWalk } from '../rules/turns/paper.ts';
import { SYSTEMS } from '../rules/model/power.ts';
import { onChart, type OwnShip } from '../rules/orders/situation.ts';
import { cellName, distance } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { ContactView, CrewView } from '../views/types.ts';
import { onTheAir } from '../words/broadcast.ts';
import { termsWords } from '../words/bargains.ts';
import { eventSentence } from '../words/events.ts';
import { objectiveSentence, tooSoonInWords } from '../words/goals.ts';
import { nameOf } from '../words/names.ts';
import type { Translate } from '../words/translate.ts';
import { drillLines } from './drills.ts';

/** T7: a radar sheet as a few lines to copy by hand. */
export type SheetLines = Readonly<{
  colour: SheetColour;
  round: number;
  place: string;
  figures: readonly Readonly<{ name: string; value: string }>[];
  contacts: readonly string[];
  news: readonly string[];
  mission: readonly string[];
}>;

/**
 * GET /api/sheet. With `upTo`, handing the sheet over settles the Master's `carry` item up to there. `sealed` is true
 * while the crew has a sealed order that this sheet does not stop.
 */
export type DeskSheet = SheetLines & Readonly<{ upTo: number | null; sealed: boolean }>;

type Told = InLanguage<News>;

export function placeLine(ship: OwnShip, moorage: ContactView | undefined, t: Translate<'desk'>): string {
  return [
    t('sheet.place', { cell: cellName(ship.at), way: t(`terms.facing.${ship.facing}`) }),
    ship.berth === 'space' ? t(`terms.drive.${ship.drive}`) : t(`terms.berth.${ship.berth}`),
    moorage && nameOf(moorage, t),
    ship.cloaked && t('terms.part.cloak'),
    ship.kind === 'pod' && t('sheet.pod', { count: ship.podTurns }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function figuresInWords({ ship }: CrewView, t: Translate<'common'>): SheetLines['figures'] {
  const now = { energy: ship.energy, hull: ship.hull, ...ship.power };
  return (['energy', 'hull', ...SYSTEMS] as const).map((figure) => ({
    name: t(`terms.figure.${figure}`),
    value: `${now[figure]}/${ship.limits[figure]}`,
  }));
}

function contactLine(contact: ContactView, { ship }: CrewView, t: Translate<'game' | 'desk'>): string {
  const kind = t(`terms.kind.${contact.kind}`);
  const remarks = [
    contact.name !== null && kind.toLowerCase(),
    t('terms.cells', { count: distance(ship.at, contact.at) }),
    contact.facing && t('orders.facing', { way: t(`terms.facing.${contact.facing}`) }),
    contact.landingDamage !== null && t('sheet.landing', { damage: contact.landingDamage }),
    contact.cloud !== undefined && t('sheet.cloud', { radius: contact.cloud }),
  ];
  return `#${contact.id} ${contact.name ?? kind} ${cellName(contact.at)} (${remarks.filter(Boolean).join(', ')})`;
}

function missionLines(view: CrewView, news: readonly Told[], t: Translate<'game' | 'desk'>): string[] {
  const { mission, ship } = view;
  const rewritten = news.some(({ type }) => type === 'newMission' || type === 'shipEdited');
  return [
    ...(rewritten ? (mission?.briefing?.match(/.*\S/g) ?? []) : []),
    mission?.goal && t('sheet.progress', { done: mission.done, of: mission.of }),
    ...dueObjectives(mission?.goal).map((objective) => objectiveSentence(objective, t)),
    tooSoonInWords(view, t),
    ship.cargo.length > 0 && t('readings.cargo', { items: ship.cargo.join(', ') }),
  ].filter((line) => typeof line === 'string');
}

/** T10: what is still owed either way, since a paper crew has no screen to remind it. */
function promiseLines({ deals }: CrewView, t: Translate<'game' | 'desk'>): string[] {
  return deals.flatMap((deal) =>
    (['ours', 'theirs'] as const)
      .filter((side) => deal[side].state === 'owed')
      .map((side) =>
        t(`sheet.owed.${side}`, { peer: nameOf(deal.peer, t), what: termsWords(deal[side].left, t), due: deal.due }),
      ),
  );
}

/** A beacon or a pod's computer adds to the chart, which on paper has to be done by hand. */
function chartLines({ offRadar }: CrewView, news: readonly Told[], t: Translate<'desk'>): string[] {
  const charts = news.some((told) => told.type === 'shipLost' || (told.type === 'quirk' && told.quirk === 'beacon'));
  const charted = charts ? offRadar.filter(({ round }) => round === null) : [];
  const list = charted.map((contact) => `#${contact.id} ${nameOf(contact, t)} ${cellName(contact.at)}`).join(', ');
  return list ? [t('sheet.charted', { list })] : [];
}

/** The latest sheet, with the news of this turn and whatever is still `uncarried` to the room. */
export function sheetLines(
  view: CrewView,
  sinceTheCall: readonly Told[],
  uncarried: readonly Told[],
  t: Translate<'game' | 'desk'>,
): SheetLines {
  const { ship, sheet } = view;
  const sentence = (told: Told): string => eventSentence(told, { own: ship.name }, t);
  const recent = sinceTheCall.filter(isWorthAWalk);
  const repeated = recent.map(sentence);
  const earlier = uncarried.filter((told) => {
    const again = repeated.indexOf(sentence(told));
    return again === -1 || repeated.splice(again, 1).length === 0;
  });
  // An older sheet is worth copying only for what has since left the radar.
  const addsNothing = (told: Told): boolean =>
    told.type === 'sheet' && told.contacts.every(({ id }) => sheet.contacts.some((contact) => contact.id === id));
  const news = [...earlier, ...recent].filter((told) => !addsNothing(told));
  const said = news.map(sentence);
  const radio =
    sheet.colour === 'red' ? onTheAir(view, t).filter((line) => !said.some((old) => old.endsWith(line))) : [];
  const moorage = onChart(view, ship.mooredTo);
  return {
    colour: sheet.colour,
    round: sheet.round,
    place: placeLine(ship, moorage, t),
    figures: figuresInWords(view, t),
    contacts: sheet.contacts.map((contact) => contactLine(contact, view, t)),
    news: [...(view.practice ? [t('sheet.practice')] : []), ...said, ...radio, ...chartLines(view, news, t)],
    mission: [...missionLines(view, news, t), ...drillLines(view, t), ...promiseLines(view, t)],
  };
}
