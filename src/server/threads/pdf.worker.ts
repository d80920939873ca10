import type { WayIn } from '../../print/crew/join.ts';
import { kitJob } from '../../print/jobs.ts';
import { pdfOf, type PrintJob } from '../../print/pdf.ts';
import type { PrintOptions } from '../../protocol/print.ts';
import type { World } from '../../rules/model/world.ts';
import { answerTasks } from './thread.ts';
import type { Aboard } from '../../views/crew-cards.ts';

/** A kit's job holds every crew's view, which is slow to build and to copy, so it is built here. */
export type PdfTask =
  | PrintJob
  | Readonly<{ kitOf: World; options: PrintOptions; rooms: readonly Aboard[]; waysIn: ReadonlyMap<string, WayIn> }>;

answerTasks((task: PdfTask) =>
  pdfOf('kitOf' in task ? kitJob(task.kitOf, task.options, (ship) => task.waysIn.get(ship) ?? null, task.rooms) : task),
);
