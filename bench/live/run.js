// `npm run bench [-- latency crowd long start old heavy features capacity pace wifi]`: how fast a live game is. docs/figures.md has the method.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
if (!Object.keys(dependencies).every((name) => existsSync(new URL(`node_modules/${name}`, import.meta.url)))) {
  execSync('npm ci', { cwd: new URL('.', import.meta.url), stdio: 'inherit' });
}
const { latency } = await import('./latency.js');
const { capacity, crowd } = await import('./crowd.js');
const { long, start } = await import('./long.js');
const { heavy } = await import('./heavy.js');
const { features } = await import('./features/features.js');
const { old } = await import('./features/old-evenings.js');
const { pace } = await import('./pace/pace.js');
const { wifi } = await import('./wifi/wifi.js');
const PARTS = { latency, crowd, long, start, old, heavy, features, capacity, pace, wifi };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
