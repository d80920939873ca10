import { pathToFileURL } from 'node:url';
import { ENTRY } from './dist.js';

// npm hands SIGTERM to the shell that it runs this in, and Debian's shell dies without passing it on.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

await import('./set-up.js');

// The server runs in this very process, so no signal or exit code has to be passed along.
process.argv.splice(1, 1, ENTRY, 'serve');
await import(pathToFileURL(ENTRY).href);
