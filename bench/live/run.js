// `npm run bench [-- latency crowd long start heavy capacity]`: how fast a live game is. docs/figures.md has the method.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';

if (!existsSync(new URL('node_modules', import.meta.url))) {
  execSync('npm ci', { cwd: new URL('.', import.meta.url), stdio: 'inherit' });
}
const { latency } = await import('./latency.js');
const { capacity, crowd } = await import('./crowd.js');
const { long, start } = await import('./long.js');
const { heavy } = await import('./heavy.js');
const PARTS = { latency, crowd, long, start, heavy, capacity };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
