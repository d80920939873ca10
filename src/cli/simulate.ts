import type { Strength } from '../rules/world.ts';
import { readScenario } from '../scenario/read.ts';
import { shortfalls } from '../simulator/fairness.ts';
import { simulateOnThreads } from '../simulator/node/threads.ts';
import { figureLines, modelSentence, percent, shipName, trialSentence, verdictLines } from '../simulator/sentences.ts';
import type { Summary } from '../simulator/summary.ts';
import { inLanguage } from '../rules/text.ts';
import { check } from './check.ts';
import { findScenario } from './scenarios.ts';
import { language, print, t } from './terminal.ts';

export type SimulateOptions = Readonly<{
  games: number;
  seed: number;
  strength: Strength;
  threads: number;
  json?: boolean;
}>;

const BAR = 30;

function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR)).padEnd(BAR, '░');
}

/** On standard error, and only for a terminal, so that the report can be piped. */
function showProgress(played: number, games: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  if (played < games) process.stderr.write(`${bar(played / games)} ${played}/${games}`);
  else process.stderr.clearLine(0);
}

function printTable(rows: readonly (readonly [label: string, value: string])[]): void {
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) print(`  ${label.padEnd(width)}  ${value}`);
  print('');
}

function printReport(title: string, summary: Summary): void {
  for (const line of [title, trialSentence(summary, language), '', t('simulation.wins')]) print(line);
  printTable(
    summary.ships.map((ship) => [
      shipName(ship, language),
      `${bar(ship.share)} ${percent(ship.share).padStart(4)}  (${percent(ship.low)}–${percent(ship.high)})`,
    ]),
  );
  printTable(figureLines(summary, language));
  for (const line of [...verdictLines(summary, language), modelSentence(language)]) print(line);
}

/** `plancia simulate`. Returns the exit code. */
export async function simulate(file: string, options: SimulateOptions): Promise<number> {
  const found = findScenario(file);
  const read = 'text' in found && readScenario(found.text);
  if (!read || 'faults' in read) return check(file, options);
  const { setup } = read;
  const { games, seed, strength, threads } = options;
  const summary = await simulateOnThreads({ setup, games, seed, strength }, threads, (n) => showProgress(n, games));
  if (options.json) {
    const ships = summary.ships.map(({ energy: _, visits: __, ...figures }) => inLanguage(figures, language));
    print(JSON.stringify({ ...summary, ships, shortfalls: shortfalls(summary) }));
  } else {
    printReport(inLanguage(setup.title, language), summary);
  }
  return 0;
}
