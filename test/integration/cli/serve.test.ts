import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { smallScenario } from '../../support/scenario.ts';
import { newFolder, plancia, removeFolder, serveArguments, Server } from '../../support/server/server.ts';

function folder() {
  const made = newFolder();
  onTestFinished(() => removeFolder(made));
  return made;
}

async function served() {
  const server = await Server.start();
  onTestFinished(() => server.dispose());
  return server;
}

async function occupied(port: number) {
  const other = createServer().listen(port, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  return (other.address() as AddressInfo).port;
}

/** One sentence, and no stack. */
const refusal = (words: RegExp) => ({ code: 1, signal: null, out: '', err: expect.stringMatching(words) });

test.skipIf(process.platform === 'win32')(
  'serve --json prints one line; Ctrl-C stops it cleanly, with a phone connected, and leaves a game in one file',
  async () => {
    const server = await served();
    const { aurora, gameId } = await startedGame(server);
    const link = await Link.open(aurora);
    onTestFinished(() => link.close());
    const line = JSON.stringify({ url: `http://127.0.0.1:${server.port}`, hostToken: server.hostToken });
    expect(await server.kill('SIGINT')).toEqual({ code: 0, signal: null, out: `${line}\n`, err: '' });
    expect(readdirSync(join(server.data, 'games'))).toEqual([`${gameId}.plancia`]);
  },
);

test('serve is the default command, and prints the host’s link, which opens a page', async () => {
  const data = folder();
  const { child, said, exit } = plancia(['--port', '0', '--host', '127.0.0.1', '--data', data, '--no-open']);
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  await expect.poll(() => said.out, { timeout: 50_000 }).toContain('Ctrl-C');
  const [link = ''] = /http:\S+\/host#\S{32}/.exec(said.out) ?? [];
  expect(said.out).toContain(data);
  expect((await fetch(link)).headers.get('content-type')).toContain('text/html');
});

test('a busy port gets a plain message', async () => {
  const port = await occupied(0);
  expect(await plancia(serveArguments(folder(), port)).exit).toEqual(refusal(RegExp(`^Port ${port} is in use.*\n$`)));
});

test('a data folder that cannot be written gets a plain message, in the user’s language', async () => {
  const file = join(folder(), 'file');
  writeFileSync(file, '');
  const { exit } = plancia(serveArguments(join(file, 'data')), 'it_IT.UTF-8');
  expect(await exit).toEqual(refusal(/^Non si può scrivere nella cartella .*data.*--data\.\n$/));
});

test('a second server on one folder gets a plain message, and the first plays on', async () => {
  const server = await served();
  const { master } = await startedGame(server);
  expect(await plancia(serveArguments(server.data)).exit).toEqual(refusal(/^Plancia is already running.*\n$/));
  await master.give({ type: 'pause' });
  expect(await master.view()).toMatchObject({ pauseReason: 'master' });
});

test('--port 0 takes any free port when the last one used is busy', async () => {
  const server = await served();
  await server.kill();
  const last = await occupied(server.port);
  expect((await server.start()).port).not.toBe(last);
});

test('a port that is no port is refused', async () => {
  expect(await plancia(serveArguments(folder(), 65_536)).exit).toEqual(refusal(/from 0 to 65535/));
});

test('check exits 0 with the title, or 1 with each fault’s line', async () => {
  const file = join(folder(), 'scenario.yaml');
  writeFileSync(file, smallScenario());
  expect(await plancia(['check', file]).exit).toMatchObject({ code: 0, out: expect.stringContaining('Dress') });
  writeFileSync(file, 'format: 1\ntitle: T\nmap: { width: 5, height: 5 }\nships:\n  - { id: a, at: Z9 }\n');
  expect(await plancia(['check', file]).exit).toEqual(refusal(/scenario\.yaml:5:\d+: .*Z9/));
  const { code, out } = await plancia(['check', file, '--json']).exit;
  expect([code, JSON.parse(out).faults]).toMatchObject([1, [{ line: 5 }]]);
});

test('--help names the commands, and --version gives the version', async () => {
  expect(await plancia(['--help']).exit).toMatchObject({ code: 0, out: expect.stringMatching(/serve[^]*check/) });
  expect(await plancia(['--version']).exit).toMatchObject({ code: 0, out: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test.runIf(existsSync('/dev/full'))('output that a full disk cuts short is reported', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli/main.js', 'check', 'first-flight', '--json'], {
    env: { ...process.env, LC_ALL: 'en_GB.UTF-8' },
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, 'The output could not be written whole (ENOSPC).\n']);
});
