import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { inScratchFolder } from '../common.js';
import { scenarioOfSize } from '../large.js';
import { ENTRY, startPlancia } from '../plancia.js';
import { Evening } from './evening.js';
import { pagesOf, watchFor } from './pages.js';
import { everyRequest } from './requests.js';

/** Ten times everything, but for the crews and their phones, which stop at their limit: 24 in a game, and 12 in a generated one. */
const SIZES = [
  { crews: 6, things: 20, side: 26, orders: 90, phones: 18, oldEvenings: 20, generated: 6 },
  { crews: 24, things: 200, side: 82, orders: 900, phones: 72, oldEvenings: 200, generated: 12 },
];
const SIMULATION = ['--games', '10', '--styles', 'none', '--replays', '0', '--rematches', '0'];

/** With nothing cached, and nothing slowed down. */
async function loadPages(browser, { url, hostToken, get }, game, note) {
  const { screens } = await get(game.masterToken, '/api/view');
  for (const [name, { path, device, sign }] of Object.entries(pagesOf({ ...game, hostToken, screens }))) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    await page.addInitScript(watchFor, sign);
    await page.goto(url + path, { waitUntil: 'commit' });
    note(`Opening the ${name} page`, 'Page', await page.evaluate(() => globalThis.alive));
    await context.close();
  }
}

async function runCommands(folder, { data, size }, time, note) {
  const file = join(folder, 'scenario.yaml');
  writeFileSync(file, size.scenario);
  const run = (name, ...words) => time(name, () => promisify(execFile)(process.execPath, [ENTRY, ...words]));
  await run('`check`', 'check', file);
  await run('`print`', 'print', file, '--out', join(folder, 'kit.pdf'));
  await run('`simulate`, 10 games', 'simulate', file, ...SIMULATION);
  await run('`generate`', 'generate', '--crews', String(size.generated), '--seed', '1');
  // The first start after an evening reads its games once more.
  await (await startPlancia(data)).stop();
  const server = await startPlancia(data);
  note('`serve`, until it listens', 'Command', server.readyMs);
  await server.stop();
}

function measure(browser, size, note) {
  const timer = (way) => async (name, work) => {
    const began = performance.now();
    const result = await work();
    note(name, way, performance.now() - began);
    return result;
  };
  return inScratchFolder(async (folder) => {
    const evening = await Evening.prepare(join(folder, 'data'), { ...size, scenario: scenarioOfSize(size) });
    try {
      await everyRequest(evening, {
        time: timer('HTTP'),
        inPlay: (game) => loadPages(browser, evening.server, game, note),
      });
    } finally {
      await evening.server.stop();
    }
    await runCommands(folder, evening, timer('Command'), note);
  });
}

function inWords(ms) {
  return ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Every feature by each way in, timed once on an ordinary evening and once on a large one, as a Markdown table. */
export async function features() {
  const ways = { Page: new Map(), HTTP: new Map(), Command: new Map() };
  const note = (name, way, ms) => ways[way].set(name, [...(ways[way].get(name) ?? []), ms]);
  const browser = await chromium.launch({
    executablePath: findChromium('chromium-headless-shell'),
    args: ['--no-proxy-server'],
  });
  try {
    for (const size of SIZES) await measure(browser, size, note);
  } finally {
    await browser.close();
  }
  console.log('\n| Feature | Way in | Ordinary | Ten times the size | Ratio |\n| --- | --- | --- | --- | --- |');
  for (const [way, rows] of Object.entries(ways)) {
    for (const [name, [usual, large]] of rows) {
      console.log(`| ${name} | ${way} | ${inWords(usual)} | ${inWords(large)} | ${(large / usual).toFixed(1)}× |`);
    }
  }
}
