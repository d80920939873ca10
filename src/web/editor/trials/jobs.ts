import type { Generated, Wish } from '../../../simulator/generator/generate.ts';
import type { Summary } from '../../../simulator/summary.ts';
import type { Trial } from '../../../simulator/trial.ts';

/** Work that would freeze the page. */
export type Job = Readonly<{ trial: Trial } | { wish: Wish }>;

/** `done` runs from 0 to 1. */
export type JobNews = Readonly<{ done: number } | { summary: Summary } | { generated: Generated } | { failed: true }>;
