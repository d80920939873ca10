import { pathToFileURL } from 'node:url';
import { ENTRY } from './dist.js';

await import('./set-up.js');

// The server runs in this very process, so no signal or exit code has to be passed along.
process.argv.splice(1, 1, ENTRY, 'serve');
await import(pathToFileURL(ENTRY).href);
