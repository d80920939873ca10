// `npm run bench:pages [-- RUNS PAGE…]`: how soon each page comes alive on a phone-class processor and link, with nothing cached.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { inScratchFolder, percentile } from './live/common.js';
import { pagesOf, watchFor } from './live/features/pages.js';
import { SCENARIO, startPlancia } from './live/plancia.js';

const RUNS = Number(process.argv[2] ?? 7);
const ONLY = process.argv.slice(3);
const TARGET_MS = 2000;
const SLOWDOWN = 4;
const SETTLING_MS = 1000;
const BYTES_A_SECOND = 5_000_000 / 8;
const LINK = { offline: false, latency: 20, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

async function load(browser, url, { device, sign }) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  // A new window keeps both cores busy for most of a second, which is no part of loading a page.
  await page.waitForTimeout(SETTLING_MS);
  const tools = await context.newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', LINK);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(watchFor, sign);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => globalThis.alive);
  const files = await page.evaluate(() => performance.getEntriesByType('resource').map((file) => file.toJSON()));
  await context.close();
  const scripts = files.filter(({ name }) => name.endsWith('.js'));
  return { ms, requests: files.length, bytes: scripts.reduce((sum, file) => sum + file.encodedBodySize, 0) };
}

async function measure(browser, { url, hostToken, post }) {
  const { masterToken, joinCodes } = await post(hostToken, '/api/games', { scenario: SCENARIO, seed: 1 });
  const [code] = Object.values(joinCodes);
  const { token } = await post('', '/api/join', { code, roles: ['commander', 'navigator', 'engineer'] });
  await post(masterToken, '/api/commands', { id: 'start', type: 'start' });
  const { screens } = await (
    await fetch(`${url}/api/view`, { headers: { authorization: `Bearer ${masterToken}` } })
  ).json();
  const pages = pagesOf({ hostToken, masterToken, token, code, screens });
  const asked = Object.keys(pages).filter((name) => ONLY.length === 0 || ONLY.includes(name));
  const loads = new Map(asked.map((name) => [name, []]));
  // The pages take turns, so that a slow minute of the machine does not fall on one of them alone.
  for (let run = 0; run < RUNS; run++) {
    for (const [name, runs] of loads) runs.push(await load(browser, url + pages[name].path, pages[name]));
  }
  for (const [name, runs] of loads) {
    const times = runs.map(({ ms }) => Math.round(ms));
    const median = percentile(times, 0.5);
    const [{ bytes, requests }] = runs;
    console.log(
      `${name}: median ${median} ms, slowest ${Math.max(...times)} ms; ${Math.round(bytes / 1000)} KB of script, ${requests} requests`,
    );
    if (median >= TARGET_MS) process.exitCode = 1;
  }
}

console.log(`${cpus().length} × ${cpus()[0]?.model} slowed ${SLOWDOWN}×, 5 Mbit/s, ${LINK.latency} ms, ${RUNS} runs`);
console.log(`The target is a median under ${TARGET_MS} ms.`);
await inScratchFolder(async (folder) => {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--no-proxy-server'] });
  const server = await startPlancia(folder);
  try {
    await measure(browser, server);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
