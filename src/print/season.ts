import type { SeasonTable } from '../views/season.ts';
import { crewName } from '../words/names.ts';
import { pointsRule } from '../words/season.ts';
import { NOTE, type PdfDocument } from './pdf-document.ts';
import { drawTable, range } from './table.ts';

const GAMES_ACROSS = 12;

/** The table for a club's wall, and under it each game's points. */
export function drawSeason(pdf: PdfDocument, { name, games, rows }: SeasonTable): void {
  const { t } = pdf;
  const dates = new Intl.DateTimeFormat(pdf.language, { dateStyle: 'long' });
  pdf.page({ owner: t('season.table.title'), title: name });
  if (games.length === 0) pdf.paragraph(t('season.table.empty'));
  else {
    drawTable(pdf, {
      head: [t('season.table.place'), t('season.table.crew'), t('season.table.firsts'), t('season.table.points')],
      rows: rows.map((row) => [row.place, crewName(row, t), row.firsts, row.points]),
      shares: [1, 5, 1.6, 1.2],
      size: 15,
    });
  }
  pdf.paragraph(pointsRule(t), NOTE);
  for (let from = 0; from < games.length; from += GAMES_ACROSS) {
    const some = games.slice(from, from + GAMES_ACROSS);
    pdf.section(t('season.table.byGame'));
    drawTable(pdf, {
      head: [t('season.table.crew'), ...range(from + 1, from + some.length)],
      rows: rows.map((row) => [crewName(row, t), ...some.map((_, n) => row.scores[from + n] ?? '–')]),
      shares: [4, ...some.map(() => 1)],
      grid: true,
    });
    for (const [n, { title, at }] of some.entries()) pdf.paragraph(`${from + n + 1}. ${title} · ${dates.format(at)}`);
  }
}
