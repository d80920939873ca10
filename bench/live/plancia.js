import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';

import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

import { SHIPS } from './common.js';

const ENTRY = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs in the server, and answers any message with the most kilobytes that it has ever held. */
const GAUGE = `data:text/javascript,process.on('message',()=>process.send(process.resourceUsage().maxRSS)).channel.unref()`;
const KINDS = ['planet', 'station', 'wreck'];

/** Each ship circles a square of its own, with a few others and a few things on its radar. */
export const SCENARIO = JSON.stringify({
  format: 1,
  title: 'Benchmark',
  map: { width: 26, height: 26 },
  table: { turnSeconds: 3600, lastRound: 1000 },
  ships: Array.from({ length: SHIPS }, (_, n) => ({
    id: `ship${n}`,
    name: `Ship ${n}`,
    at: `${'HLP'[n % 3]}${n < 3 ? 9 : 14}`,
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

  async function post(token, path, body) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const [response] = await once(
      request(url + path, { method: 'POST', agent, headers }).end(JSON.stringify(body)),
      'response',
    );
    const answer = await json(response);
    if (answer.error) throw new Error(answer.error.message);
    return answer;
  }

  return {
    url,
    hostToken,
    post,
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
