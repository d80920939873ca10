import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';

import { buffer, json } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

import { SHIPS } from './common.js';

export const ENTRY = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs in the server, but not its threads, and answers any message with the most kilobytes that it has ever held. */
const GAUGE = `data:text/javascript,process.send&&process.on('message',()=>process.send(process.resourceUsage().maxRSS)).channel.unref()`;
const KINDS = ['planet', 'station', 'wreck'];

/** Each ship circles a square of its own, with a few others and a few things on its radar. */
export const scenarioFor = (ships) =>
  JSON.stringify({
    format: 1,
    title: 'Benchmark',
    map: { width: 26, height: 26 },
    table: { turnSeconds: 3600, lastRound: 1000 },
    ships: Array.from({ length: ships }, (_, n) => ({
      id: `ship${n}`,
      name: `Ship ${n}`,
      at: `${'HLP'[n % 3]}${9 + 5 * Math.floor(n / 3)}`,
      limits: { energy: 9999 },
      mission: { briefing: 'Chart the sector, then report to the far corner.', goal: { reach: 'Z26' } },
    })),
    things: Array.from({ length: 12 }, (_, n) => ({
      id: `thing${n}`,
      name: `Thing ${n}`,
      kind: KINDS[n % 3],
      at: `${'DJPV'[n % 4]}${4 + 8 * Math.floor(n / 4)}`,
    })),
  });

export const SCENARIO = scenarioFor(SHIPS);

export async function startPlancia(data) {
  const began = performance.now();
  const options = ['--port', '0', '--host', '127.0.0.1', '--data', data, '--no-open', '--json'];
  const child = fork(ENTRY, ['serve', ...options], {
    execArgv: ['--import', GAUGE],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const { url, hostToken } = JSON.parse(await once(child.stdout, 'data'));
  const readyMs = performance.now() - began;
  const agent = new Agent({ keepAlive: true });

  async function send(token, path, body, { method = body ? 'POST' : 'GET', ...more } = {}) {
    const isFile = Buffer.isBuffer(body);
    const type = isFile ? 'application/octet-stream' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': type }), ...more };
    const asked = request(url + path, { method, agent, headers });
    const [response] = await once(asked.end(isFile ? body : JSON.stringify(body)), 'response');
    if (response.statusCode !== 200) throw new Error((await json(response)).error.message);
    return response;
  }

  return {
    url,
    hostToken,
    get: (token, path) => send(token, path).then(json),
    post: (token, path, body) => send(token, path, body).then(json),
    remove: (token, path) => send(token, path, undefined, { method: 'DELETE' }).then(json),
    file: (token, path) => send(token, path).then(buffer),
    /** The answer is thrown away unread, since reading it would hold up this process's own stopwatch. */
    download: async (token, path) =>
      finished((await send(token, path, undefined, { 'accept-encoding': 'gzip' })).resume()),
    readyMs,
    async peakMegabytes() {
      child.send('');
      const [kilobytes] = await once(child, 'message');
      return (kilobytes * 1024) / 1e6;
    },
    async stop() {
      agent.destroy();
      child.kill();
      await once(child, 'exit');
    },
  };
}
