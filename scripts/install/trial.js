// Uses an installed Plancia in every way that needs a thread, a process, a font or a file of its own.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { extractText } from 'unpdf';

/** @typedef {{ program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv }} Installed */
/** @typedef {(method: string, path: string, token?: string, body?: object) => Promise<Response>} Ask */
/** @typedef {{ ask: Ask, hostToken: string }} Served */

const PATIENCE = { timeout: 600_000, killSignal: /** @type {const} */ ('SIGKILL') };
/** There, one process cannot send another a Ctrl-C: the signal kills outright. */
const WINDOWS = process.platform === 'win32';

/**
 * @param {Installed} installed
 * @param {string[]} words
 * @param {RegExp} [remarks] All that it may say on standard error, where Node's warnings go.
 * @returns {string}
 */
function run({ program, args, cwd, env }, words, remarks = /^$/) {
  const options = { cwd, env, ...PATIENCE };
  const { status, stdout, stderr, error } = spawnSync(program, [...args, ...words], { ...options, encoding: 'utf8' });
  assert.equal(status, 0, `plancia ${words.join(' ')}: ${error ?? stderr}`);
  assert.match(stderr, remarks);
  return stdout;
}

/**
 * Serves for as long as `work` takes, and then stops with Ctrl-C.
 * @template T
 * @param {Installed} installed
 * @param {(served: Served) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function whileServing({ program, args, cwd, env }, work) {
  const words = ['serve', '--port', '0', '--host', '127.0.0.1', '--data', 'data', '--no-open', '--json'];
  const child = spawn(program, [...args, ...words], { cwd, env, ...PATIENCE });
  const exit = Promise.all([once(child, 'close'), text(child.stderr)]);
  try {
    const [line, complaint] = await Promise.race([once(createInterface(child.stdout), 'line'), exit]);
    assert.equal(complaint, undefined, `plancia serve: ${complaint}`);
    const { url, hostToken } = JSON.parse(line);
    const result = await work({ ask: asking(url), hostToken });
    child.kill('SIGINT');
    assert.deepEqual(await exit, [WINDOWS ? [null, 'SIGINT'] : [0, null], '']);
    return result;
  } finally {
    child.kill('SIGKILL');
    await exit;
  }
}

/**
 * @param {string} url
 * @returns {Ask}
 */
export function asking(url) {
  return async (method, path, token = '', body) => {
    const type = body instanceof Blob ? 'application/octet-stream' : 'application/json';
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': type }) },
      ...(body && { body: body instanceof Blob ? body : JSON.stringify(body) }),
    });
    if (!response.ok) assert.fail(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response;
  };
}

/**
 * @param {Promise<Response>} answer
 * @returns {Promise<ReturnType<typeof JSON.parse>>}
 */
export async function json(answer) {
  return (await answer).json();
}

/**
 * It must end as a PDF does, and open, with the game's title at the foot of every page.
 * @param {ArrayBuffer | Buffer} pdf
 * @param {RegExp} title
 * @returns {Promise<void>}
 */
async function checkPdf(pdf, title) {
  const bytes = new Uint8Array(pdf);
  assert.ok(Buffer.from(bytes).toString('latin1').endsWith('%%EOF\n'), `A PDF is cut short at ${bytes.length} bytes`);
  const { text: pages } = await extractText(bytes);
  assert.ok(pages.length > 1);
  for (const page of pages) assert.match(page, title);
}

/**
 * @param {Served} served
 * @returns {Promise<void>}
 */
export async function fetchPages({ ask }) {
  const page = await (await ask('GET', '/host')).text();
  const files = page.match(/(?<=(?:src|href)=")\/assets\/[^"]+/g) ?? [];
  assert.ok(files.some((file) => file.endsWith('.js')));
  for (const file of files) assert.notEqual((await (await ask('GET', file)).blob()).size, 0);
}

/**
 * Plays a shipped scenario's first order, prints it, and takes the game out and in again.
 * @param {Served} served
 * @returns {Promise<{ token: string, ship: unknown }>} The seat that played, and its ship afterwards.
 */
export async function play({ ask, hostToken }) {
  /** @type {{ name: string, scenario: string }[]} */
  const shipped = await json(ask('GET', '/api/scenarios', hostToken));
  const scenario = shipped.find(({ name }) => name === 'the-beacon')?.scenario;
  const { gameId, masterToken, joinCodes } = await json(ask('POST', '/api/games', hostToken, { scenario, seed: 1 }));
  const [code] = Object.values(joinCodes);
  const { token } = await json(ask('POST', '/api/join', '', { code, roles: ['commander'] }));
  await ask('POST', '/api/commands', masterToken, { id: 'start', type: 'start' });
  const before = await json(ask('GET', '/api/view', token));
  const { order } = await json(ask('GET', '/api/suggestion', token));
  await ask('POST', '/api/commands', token, { id: 'first', type: 'order', turn: before.turn.id, order });
  const { ship } = await json(ask('GET', '/api/view', token));
  assert.notDeepEqual(ship.at, before.ship.at);

  await checkPdf(await (await ask('GET', '/api/print/position?lang=en', masterToken)).arrayBuffer(), /Beacon/i);
  assert.match(await (await ask('GET', '/api/debrief.html', masterToken)).text(), /data:font\/woff2/);
  assert.ok((await json(ask('POST', '/api/intercom', token))).port > 0);

  const save = await (await ask('GET', `/api/games/${gameId}/save`, hostToken)).blob();
  await ask('DELETE', `/api/games/${gameId}`, hostToken);
  await ask('POST', '/api/games/import', hostToken, save);
  return { token, ship };
}

/**
 * Throws at the first thing that does not work. Its files go in `installed.cwd`.
 * @param {Installed} installed
 * @param {string} version
 * @returns {Promise<void>}
 */
export async function tryOut(installed, version) {
  const { cwd } = installed;
  assert.equal(run(installed, ['--version']), `${version}\n`);
  assert.match(run(installed, ['--help']), /serve[^]*check[^]*simulate[^]*print[^]*generate/);

  writeFileSync(join(cwd, 'made.yaml'), run(installed, ['generate', '--crews', '2', '--seed', '1'], /^.+\n$/));
  assert.equal(JSON.parse(run(installed, ['check', 'made.yaml', '--json'])).crews, 2);
  run(installed, ['simulate', 'the-beacon', '--games', '2', '--out', 'report.html']);
  assert.match(readFileSync(join(cwd, 'report.html'), 'utf8'), /data:font\/woff2/);
  run(installed, ['print', 'first-flight', '--lang', 'en', '--out', 'kit.pdf']);
  await checkPdf(readFileSync(join(cwd, 'kit.pdf')), /First flight/i);

  const { token, ship } = await whileServing(installed, (served) => fetchPages(served).then(() => play(served)));
  if (!WINDOWS) assert.match(readdirSync(join(cwd, 'data', 'games')).join(), /^[\w-]+\.plancia$/);
  assert.deepEqual((await whileServing(installed, ({ ask }) => json(ask('GET', '/api/view', token)))).ship, ship);
}
