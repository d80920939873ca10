// oxlint-disable-next-line import/no-unassigned-import -- it must run before any other code
import '../../start/stand-ins.ts';
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is built
import '../jitless.ts';
import { generateScenario } from '../../../simulator/generator/generate.ts';
import { simulate } from '../../../simulator/simulate.ts';
import { gamesIn } from '../../../simulator/trial.ts';
import type { Job, JobNews } from './jobs.ts';

function tell(news: JobNews): void {
  postMessage(news, {});
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if ('wish' in job) tell({ generated: generateScenario(job.wish, (done) => tell({ done })) });
  else tell({ summary: simulate(job.trial, (played) => tell({ done: played / gamesIn(job.trial) })) });
});
