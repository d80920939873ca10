import type { WayIn } from '../../print/crew/join.ts';
import { kitJob } from '../../print/jobs.ts';
import { pdfOf, type PrintJob } from '../../print/pdf.ts';
import type { KitChoice } from '../../protocol/kit.ts';
import type { PrintOptions } from '../../protocol/print.ts';
import type { World } from '../../rules/model/world.ts';
import type { Aboard } from '../../views/crew-cards.ts';
import { answerTasks } from './thread.ts';

/** A kit's job holds every crew's view, which is slow to build and to copy, so it is built here. */
type KitTask = Readonly<{
  kitOf: World;
  options: PrintOptions & KitChoice;
  rooms: readonly Aboard[];
  waysIn: ReadonlyMap<string, WayIn>;
  /** Shared with the games' thread: the parts that are done, and how many there are. */
  progress: Int32Array;
}>;
export type PdfTask = PrintJob | KitTask;

function kitPdf({ kitOf, options, rooms, waysIn, progress }: KitTask): Promise<Buffer> {
  const job = kitJob(kitOf, options, (ship) => waysIn.get(ship) ?? null, rooms);
  return pdfOf(job, (done, of) => progress.set([done, of]));
}

answerTasks((task: PdfTask) => ('kitOf' in task ? kitPdf(task) : pdfOf(task)));
