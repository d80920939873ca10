import type { PrintOptions } from '../protocol/print.ts';
import type { World } from '../rules/model/world.ts';
import type { SeasonTable } from '../views/season.ts';
import type { CrewView } from '../views/types.ts';
import type { SheetLines } from '../order-line/sheet.ts';
import { type CrewPack, drawCrewPack } from './crew/pack.ts';
import { drawSheet } from './crew/radar-sheet.ts';
import { drawPosition } from './master/position.ts';
import { drawStory } from './master/story.ts';
import { drawTables } from './master/tables.ts';
import { type Heading, PdfDocument } from './pdf-document.ts';
import { drawSeason } from './season.ts';

/** What to print, as plain data. Only the Master's pages are given the world. */
export type PrintJob = PrintOptions &
  Readonly<{
    title: string;
    season?: SeasonTable;
    sheet?: Readonly<{ view: CrewView; lines: SheetLines }>;
    crews?: readonly CrewPack[];
    master?: World;
  }>;

function drawMasterPages(pdf: PdfDocument, world: World): void {
  const { t } = pdf;
  const heading = (title: string): Heading => ({ owner: t('terms.role.master'), title, stamp: t('byHand.secret') });
  drawPosition(pdf, heading, world);
  drawStory(pdf, heading(t('byHand.missions.title')), world);
  drawTables(pdf, heading, world);
}

/** `onProgress` counts each crew's pages as one part, and the Master's as another. */
export function pdfOf(job: PrintJob, onProgress?: (done: number, of: number) => void): Promise<Buffer> {
  const { sheet, crews = [], master, season } = job;
  const pdf = new PdfDocument(job.title, job);
  if (season) drawSeason(pdf, season);
  const parts = crews.length + (master ? 1 : 0);
  if (sheet) drawSheet(pdf, sheet.view, sheet.lines);
  for (const [done, crew] of crews.entries()) {
    onProgress?.(done, parts);
    drawCrewPack(pdf, crew);
  }
  if (master) {
    onProgress?.(crews.length, parts);
    drawMasterPages(pdf, master);
  }
  onProgress?.(parts, parts);
  return pdf.bytes();
}
