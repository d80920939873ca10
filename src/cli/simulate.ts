import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Strength } from '../rules/model/control.ts';
import { inLanguage } from '../rules/model/text.ts';
import { readScenario } from '../scenario/read.ts';
import { shortfalls } from '../simulator/fairness.ts';
import { simulateOnThreads } from '../simulator/node/threads.ts';
import { trialOf } from '../simulator/redraw.ts';
import { reportPage } from '../simulator/report/page.ts';
import { rivalryVerdict, targetGroups } from '../simulator/rivalry/sentences.ts';
import { targetsOf } from '../simulator/rivalry/targets.ts';
import { figureLines, modelSentence, percent, shipName, trialSentence, verdictLines } from '../simulator/sentences.ts';
import type { Summary } from '../simulator/summary.ts';
import { gamesIn, type Probes, usualProbes } from '../simulator/trial.ts';
import { check, reportFaults } from './check.ts';
import { bar, showProgress } from './progress.ts';
import { findScenario } from './scenarios.ts';
import { complain, language, print, t } from './terminal.ts';

export type SimulateOptions = Partial<Probes> &
  Readonly<{
    games: number;
    seed: number;
    crews?: number;
    strength: Strength;
    threads: number;
    json?: boolean;
    out?: string;
  }>;

function printTable(rows: readonly (readonly string[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) print(`  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd());
  print('');
}

function printWins(heading: string, winners: Summary['ships' | 'roles']): void {
  print(heading);
  printTable(
    winners.map((one) => [
      shipName(one, t),
      `${bar(one.share)} ${percent(one.share).padStart(4)}  (${percent(one.low)}–${percent(one.high)})`,
    ]),
  );
}

function printReport(title: string, summary: Summary): void {
  for (const line of [title, trialSentence(summary, t), '']) print(line);
  printWins(t('simulation.wins'), summary.ships);
  if (summary.roles.length > 0) printWins(t('simulation.winsByRole'), summary.roles);
  printTable(figureLines(summary, t));
  const groups = targetGroups(summary, t);
  for (const group of groups) {
    print(group.title);
    print(group.lead);
    printTable(group.lines.map(({ label, value, bound, verdict }) => [label, value.padStart(4), bound, verdict]));
  }
  const advice = groups.flatMap((group) => group.advice).map((line) => `  ${line}`);
  for (const line of [...verdictLines(summary, t), rivalryVerdict(summary, t), ...advice, modelSentence(t)]) {
    if (line) print(line);
  }
}

function fontFace(family: string, weight: number): string {
  const name = family.toLowerCase().replace(' ', '-');
  const file = createRequire(import.meta.url).resolve(`@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`);
  const source = `url(data:font/woff2;base64,${readFileSync(file, 'base64')})`;
  return `@font-face { font-family: '${family}'; font-weight: ${weight}; src: ${source}; }`;
}

function writePage(file: string, page: string, say: (line: string) => void): number {
  try {
    writeFileSync(file, page);
    say(t('simulation.written', { file }));
    return 0;
  } catch (error) {
    complain(
      t('kit.unwritable', { file, cause: String(error instanceof Error && 'code' in error ? error.code : error) }),
    );
    return 1;
  }
}

/** `plancia simulate`. Returns the exit code. */
export async function simulate(file: string, options: SimulateOptions): Promise<number> {
  const { games, seed, strength, threads, out } = options;
  if (out !== undefined && /\.ya?ml$/i.test(out)) {
    complain(t('simulation.notHtml', { file: out }));
    return 1;
  }
  const found = findScenario(file);
  if ('trouble' in found) return check(file, options);
  const read = readScenario(found.text, { crews: options.crews });
  if ('faults' in read) return reportFaults(file, read.faults, options);
  const { setup } = read;
  const usual = usualProbes(setup, games);
  const { replays = usual.replays, styles = usual.styles, styleGames = usual.styleGames, rematches } = options;
  const trial = {
    ...trialOf(found.text, read),
    games,
    seed,
    strength,
    probes: { replays, styles, styleGames, rematches },
  };
  const summary = await simulateOnThreads(trial, threads, (n) => showProgress(n, gamesIn(trial)));
  if (options.json) {
    const ships = summary.ships.map(({ energy: _, visits: __, ...figures }) => inLanguage(figures, language));
    print(
      JSON.stringify({
        ...summary,
        ships,
        roles: inLanguage(summary.roles, language),
        shortfalls: shortfalls(summary),
        targets: targetsOf(summary),
      }),
    );
  } else {
    printReport(inLanguage(setup.title, language), summary);
  }
  if (out === undefined) return 0;
  const page = reportPage(setup, summary, t, fontFace('Oxanium', 700) + fontFace('Fira Sans', 400));
  // With --json, standard output holds the one line and no more.
  return writePage(out, page, options.json ? complain : print);
}
