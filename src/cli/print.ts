import { writeFileSync } from 'node:fs';
import { kitJob } from '../print/jobs.ts';
import { pdfOf } from '../print/pdf.ts';
import type { PrintOptions } from '../protocol/print.ts';
import { newWorld } from '../rules/model/setup.ts';
import { readScenario } from '../scenario/read.ts';
import { faultSentence } from '../words/faults.ts';
import { check } from './check.ts';
import { findScenario } from './scenarios.ts';
import { complain, print, t } from './terminal.ts';

export type KitOptions = PrintOptions & Readonly<{ out: string }>;

/** `plancia print`. Returns the exit code. */
export async function printKit(scenario: string, { out, ...options }: KitOptions): Promise<number> {
  // A slip of the hand must not write over the scenario itself.
  if (/\.ya?ml$/i.test(out)) {
    complain(t('kit.notPdf', { file: out }));
    return 1;
  }
  const found = findScenario(scenario);
  if ('trouble' in found) return check(scenario, {});
  const read = readScenario(found.text);
  if ('faults' in read) {
    for (const fault of read.faults) complain(`${scenario}:${fault.line}:${fault.column}: ${faultSentence(fault, t)}`);
    return 1;
  }
  const job = kitJob(newWorld(read.setup, 0), options, () => null);
  const pdf = await pdfOf(job);
  try {
    writeFileSync(out, pdf);
  } catch (error) {
    complain(
      t('kit.unwritable', { file: out, cause: String(error instanceof Error && 'code' in error ? error.code : error) }),
    );
    return 1;
  }
  print(t('kit.written', { title: job.title, file: out }));
  return 0;
}
