import { useEffect, useState } from 'react';
import { reloadOrExcuse } from '../../ui/missing.ts';
import type { Job, JobNews } from './jobs.ts';

/** The latest word from a worker that does `job`. The worker ends when the job changes or its dialog closes. */
export function useJob(job: Job | null): JobNews {
  const [heard, setHeard] = useState<Readonly<{ job: Job; news: JobNews }> | null>(null);

  useEffect(() => {
    if (!job) return undefined;
    const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<JobNews>) => setHeard({ job, news: data }));
    worker.addEventListener('error', (event: Event) => {
      setHeard({ job, news: { failed: true } });
      // A bare event means that the worker's script never came.
      if (!(event instanceof ErrorEvent)) void reloadOrExcuse();
    });
    worker.postMessage(job, {});
    return () => worker.terminate();
  }, [job]);

  return heard?.job === job ? heard.news : { done: 0 };
}
