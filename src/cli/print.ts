import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { kitJob } from '../print/jobs.ts';
import { pdfOf } from '../print/pdf.ts';
import type { PrintOptions } from '../protocol/print.ts';
import { newWorld } from '../rules/model/setup.ts';
import { readScenario } from '../scenario/read.ts';
import { check, reportFaults } from './check.ts';
import { findScenario } from './scenarios.ts';
import { complain, print, t } from './terminal.ts';

/** As many as `randomInt` allows, so that no crew can try them all against its own pages. */
const SEEDS = 2 ** 48 - 1;

export type KitOptions = PrintOptions & Readonly<{ out: string; crews?: number; seed?: number }>;

/** `plancia print`. Returns the exit code. */
export async function printKit(scenario: string, asked: KitOptions): Promise<number> {
  const { out, crews, seed = randomInt(SEEDS), ...options } = asked;
  // A slip of the hand must not write over the scenario itself.
  if (/\.ya?ml$/i.test(out)) {
    complain(t('kit.notPdf', { file: out }));
    return 1;
  }
  const found = findScenario(scenario);
  if ('trouble' in found) return check(scenario, {});
  const read = readScenario(found.text, { crews, seed });
  if ('faults' in read) return reportFaults(scenario, read.faults, {});
  const job = kitJob(newWorld(read.setup, seed), options, () => null);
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
  if (read.isDrawn) print(t('faults.check.seed', { seed }));
  return 0;
}
