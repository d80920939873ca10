import { randomInt } from 'node:crypto';
import { generateScenario } from '../simulator/generator/generate.ts';
import { complain, print, t } from './terminal.ts';

export type GenerateOptions = Readonly<{ crews: number; minutes?: number; seed?: number }>;

/** `plancia generate`. The scenario goes to standard output, and what is said about it to standard error. */
export function generate({ crews, minutes, seed = randomInt(1_000_000) }: GenerateOptions): void {
  const { text, summary, passed } = generateScenario({ crews, minutes, seed });
  for (const line of text.trimEnd().split('\n')) print(line);
  complain(
    t('generator.checked', { games: summary.games, rounds: summary.medianRounds, minutes: summary.medianMinutes }),
  );
  if (!passed) complain(t('generator.doubtful'));
}
