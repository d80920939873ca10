import type { RoomPurpose } from '../../protocol/kit.ts';
import { KINDS } from '../../rules/model/contacts.ts';
import { cellName } from '../../rules/model/space.ts';
import type { CrewView } from '../../views/types.ts';
import { crewName, nameOf } from '../../words/names.ts';
import { fill } from '../../words/translate.ts';
import { drawChart } from '../chart.ts';
import type { Mark } from '../marks.ts';
import { drawMission } from '../mission.ts';
import { type HouseRules, ruleValues } from '../rules.ts';
import { type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawTable } from '../table.ts';
import { drawOfficerCards, drawOrderSlips } from './cards.ts';
import { drawRivals } from './crews.ts';
import { drawDoorSign } from './door.ts';
import { drawJoinPage, type WayIn } from './join.ts';
import { drawRulePictures } from './pictures.ts';
import { drawBlankSheet } from './radar-sheet.ts';
import { drawShipCard } from './ship-card.ts';

/** All that a crew's pages are made from, so they can hold nothing that the crew may not know. */
export type CrewPack = Readonly<{
  view: CrewView;
  turnSeconds: number | null;
  wayIn: WayIn | null;
  purpose?: RoomPurpose;
}>;

const SUMMARY = [
  'aim',
  'turn',
  'seals',
  'power',
  'moving',
  'energy',
  'combat',
  'cloak',
  'stations',
  'sensors',
  'radio',
  'boarding',
  'pod',
] as const;

function drawSummary(pdf: PdfDocument, heading: Heading, rules: HouseRules, seals: boolean): void {
  const { t } = pdf;
  pdf.page({ ...heading, columns: 2 });
  for (const topic of SUMMARY.filter((one) => seals || one !== 'seals')) {
    pdf.section(t(`summary.${topic}.title`));
    pdf.paragraph(fill(t, `summary.${topic}.text`, ruleValues(rules, t)), { size: 10.1 });
  }
}

function drawStarChart(pdf: PdfDocument, heading: Heading, { map, ship, sheet, offRadar, notes }: CrewView): void {
  const { t } = pdf;
  const contacts = [...sheet.contacts, ...offRadar].toSorted((a, b) => Number(a.id) - Number(b.id));
  const own: Mark = { kind: ship.kind, at: ship.at, facing: ship.facing, solid: true, tag: '', name: ship.name };
  const marks = [own, ...contacts.map((contact): Mark => ({ ...contact, tag: `#${contact.id}` }))];
  const kinds = new Map(KINDS.map((kind) => [kind, t(`terms.kind.${kind}`)]));
  const charted = t('kit.chart.charted');
  const rows = contacts.map((contact) => [
    `#${contact.id}`,
    nameOf(contact, t),
    kinds.get(contact.kind) ?? '',
    cellName(contact.at),
    contact.round === null ? charted : t('terms.round', { round: contact.round }),
  ]);
  rows.push(...notes.map(({ at, text }) => ['', text, t('kit.notes'), cellName(at), '']));
  const head = ['#', t('kit.name'), t('kit.kind'), t('kit.cell'), t('kit.chart.seen')];
  drawChart(pdf, heading, { map, marks, solid: t('kit.chart.ours') }, () => {
    if (rows.length > 0) drawTable(pdf, { head, rows, shares: [1, 7, 3, 2, 3] });
  });
}

function drawBriefing(pdf: PdfDocument, heading: Heading, view: CrewView): void {
  const { t } = pdf;
  pdf.page(heading);
  pdf.paragraph(t('kit.briefing.hide'), NOTE);
  pdf.y += 10;
  drawMission(pdf, view.mission, 13);
  drawRivals(pdf, view);
  pdf.y += 20;
  if (pdf.bottom - pdf.y > 100) drawTable(pdf, { head: [t('kit.notes')], rows: [], blankToTheFoot: true });
}

/** A room with phones has its mission, its chart and the rules on them, and so needs only the way in and its jobs. */
export function drawCrewPack(pdf: PdfDocument, { view, turnSeconds, wayIn, purpose = 'all' }: CrewPack): void {
  const { t } = pdf;
  const owner = crewName(view.ship, t);
  const secret = (title: string): Heading => ({ owner, title, stamp: t('kit.secret') });
  const rules = { tuning: view.tuning, lastRound: view.lastRound, turnSeconds };
  const officers = { owner, title: t('kit.officers.title') };
  drawDoorSign(pdf, view);
  if (purpose === 'doors') return;
  if (wayIn && purpose !== 'paper') drawJoinPage(pdf, secret(t('kit.join.title')), wayIn);
  if (purpose === 'phones') return drawOfficerCards(pdf, officers, rules, 'onPhones');
  drawBriefing(pdf, secret(t('kit.briefing.title')), view);
  drawShipCard(pdf, secret(t('kit.ship.title')), view);
  drawStarChart(pdf, secret(t('kit.chart.title')), view);
  drawBlankSheet(pdf, view, 'red');
  drawBlankSheet(pdf, view, 'white');
  drawOrderSlips(pdf, { owner, title: t('kit.slip.title') }, view);
  drawOfficerCards(pdf, officers, rules, 'officers');
  drawRulePictures(pdf, { owner, title: t('school.card.printed') }, { ...view, turnSeconds, paper: 'all' });
  drawSummary(pdf, { owner, title: t('summary.title') }, rules, view.seals);
}
