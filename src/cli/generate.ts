import { randomInt } from 'node:crypto';
import { generateScenario } from '../simulator/generator/generate.ts';
import { showProgress } from './progress.ts';
import { complain, print, t } from './terminal.ts';

export type GenerateOptions = Readonly<{ crews: number; minutes?: number; seed?: number }>;

/** The share by which a game's length may miss the wish with no remark. */
const NEAR_ENOUGH = 0.15;

/** `plancia generate`. The scenario goes to standard output, and what is said about it to standard error. */
export function generate({ crews, minutes, seed = randomInt(1_000_000) }: GenerateOptions): void {
  const { text, passed, ...figures } = generateScenario({ crews, minutes, seed }, (share) =>
    showProgress(Math.floor(100 * share), 100),
  );
  for (const line of text.trimEnd().split('\n')) print(line);
  complain(passed ? t('generator.checked', figures) : t('generator.doubtful'));
  if (minutes && Math.abs(figures.minutes / minutes - 1) > NEAR_ENOUGH)
    complain(t('generator.nearest', { wished: minutes }));
}
