import type { PrintOptions } from '../protocol/print.ts';
import type { World } from '../rules/world.ts';
import type { CrewView } from '../views/types.ts';
import type { SheetLines } from '../words/line/sheet.ts';
import { type CrewPack, drawCrewPack } from './crew/pack.ts';
import { drawSheet } from './crew/radar-sheet.ts';
import { drawPosition } from './master/position.ts';
import { drawStory } from './master/story.ts';
import { drawTables } from './master/tables.ts';
import { type Heading, Sheaf } from './sheaf.ts';

/** What to print, as plain data. Only the Master's pages are given the world. */
export type PrintJob = PrintOptions &
  Readonly<{
    title: string;
    sheet?: Readonly<{ view: CrewView; lines: SheetLines }>;
    crews?: readonly CrewPack[];
    master?: World;
  }>;

function drawMasterPages(sheaf: Sheaf, world: World): void {
  const { t } = sheaf;
  const heading = (title: string): Heading => ({ owner: t('terms.role.master'), title, stamp: t('byHand.secret') });
  drawPosition(sheaf, heading, world);
  drawStory(sheaf, heading(t('byHand.missions.title')), world);
  drawTables(sheaf, heading, world);
}

export function pdfOf(job: PrintJob): Promise<Buffer> {
  const sheaf = new Sheaf(job.title, job);
  if (job.sheet) drawSheet(sheaf, job.sheet.view, job.sheet.lines);
  for (const crew of job.crews ?? []) drawCrewPack(sheaf, crew);
  if (job.master) drawMasterPages(sheaf, job.master);
  return sheaf.bytes();
}
