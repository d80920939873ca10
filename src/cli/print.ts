import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { crewsPrinted, kitJob } from '../print/jobs.ts';
import { pdfOf } from '../print/pdf.ts';
import type { KitChoice } from '../protocol/kit.ts';
import type { PrintOptions } from '../protocol/print.ts';
import { newWorld } from '../rules/model/setup.ts';
import { inLanguage } from '../rules/model/text.ts';
import type { World } from '../rules/model/world.ts';
import { readGames, readScenario } from '../scenario/read.ts';
import { crewTag } from '../views/shared.ts';
import { crewName } from '../words/names.ts';
import { check, reportFaults } from './check.ts';
import { showProgress } from './progress.ts';
import { findScenario, shippedScenarios } from './scenarios.ts';
import { complain, print, t } from './terminal.ts';

/** As many as `randomInt` allows, so that no crew can try them all against its own pages. */
const SEEDS = 2 ** 48 - 1;

export type KitOptions = PrintOptions & KitChoice & Readonly<{ out: string; crews?: number; seed?: number }>;

/** The id of the ship that was named by its crew's number, its name or its id. Says why if there is none. */
function shipCalled(world: World, typed: string, { lang }: PrintOptions): string | null {
  const crews = crewsPrinted(world, {});
  const ship = crews.find(({ id, number, name }) =>
    [id, String(number), inLanguage(name, lang)].some((known) => known?.toLowerCase() === typed.toLowerCase()),
  );
  const rooms = crews.map((crew) => `${crew.number} (${crewName(crewTag(crew, lang), t)})`).join(', ');
  if (!ship) complain(t('kit.noRoom', { room: typed, rooms }));
  return ship?.id ?? null;
}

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
  // The tests prove the shipped scenarios, so those print without the wait.
  const games = shippedScenarios().some(({ text }) => text === found.text) ? readGames(found.text) : null;
  const read = games && !('faults' in games) ? games.game({ crews, seed }) : readScenario(found.text, { crews, seed });
  if ('faults' in read) return reportFaults(scenario, read.faults, {});
  const world = newWorld(read.setup, seed);
  const room = options.room === undefined ? undefined : shipCalled(world, options.room, options);
  if (room === null) return 1;
  const job = kitJob(world, { ...options, room }, () => null);
  if (!job.master && job.crews?.length === 0) {
    complain(t('kit.noCrews'));
    return 1;
  }
  const pdf = await pdfOf(job, showProgress);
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
