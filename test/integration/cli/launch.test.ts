import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { causeOf } from '../../../src/cli/laptop/database.ts';
import { Doorbell } from '../../../src/store/host/doorbell.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { newGame, startedGame } from '../../support/server/game.ts';
import { newFolder, plancia, removeFolder, Server } from '../../support/server/server.ts';

const SOON = { timeout: 50_000 };
const onLinux = process.platform === 'linux';

/** A data folder, and stand-ins for the browser and the power manager that write down what they are asked. */
function laptop(inhibit = 'echo held >> "$DIARY"; eval "\\${$#}"; echo released >> "$DIARY"') {
  const home = newFolder();
  onTestFinished(() => removeFolder(home));
  const [data, tools, diary] = ['data', 'tools', 'diary'].map((name) => join(home, name));
  mkdirSync(tools);
  const scripts = { browser: 'echo "$1" >> "$DIARY"', 'systemd-inhibit': inhibit, 'gnome-session-inhibit': 'exit 1' };
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(tools, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const PATH = tools + delimiter + process.env.PATH;
  const env = {
    PATH,
    DIARY: diary,
    BROWSER: 'browser',
    XDG_CURRENT_DESKTOP: 'X-Generic',
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  };
  const launch = (...words: string[]) => {
    const started = plancia(['launch', '--host', '127.0.0.1', '--data', data, ...words], undefined, env);
    onTestFinished(async () => {
      started.child.kill('SIGKILL');
      await started.exit;
    });
    return started;
  };
  const serving = async (...words: string[]) => {
    const started = launch('--no-open', ...words);
    await expect.poll(() => started.said.out, SOON).toContain('close this window');
    const link = new URL(/http:\S+/.exec(started.said.out)![0]);
    const server = Object.assign(new Server(data), { url: link.origin, hostToken: link.hash.slice(1) });
    return { ...started, server, link: link.href };
  };
  const noted = () => (existsSync(diary) ? readFileSync(diary, 'utf8').trimEnd().split('\n') : []);
  return { data, launch, serving, noted };
}

describe.runIf(onLinux)('a double-click', () => {
  test('opens the Plancia that is running, by its link of the moment, and leaves no copy of it', async () => {
    const { data, launch, serving, noted } = laptop();
    const { server } = await serving('--port', '0');
    const { token } = await server.host.post<{ token: string }>('/api/host/link', {});
    const link = `${server.url}/host#${token}`;
    expect(await launch().exit).toMatchObject({ code: 0, out: expect.stringContaining(link), err: '' });
    await expect.poll(noted, SOON).toEqual([link]);
    expect(readdirSync(join(data, 'host'))).not.toContain('doorbell.json');
  });

  test('gives nothing to a stranger on the old port, and takes over from a Plancia that was stopping', async () => {
    const { data, launch, serving, noted } = laptop();
    const first = await serving('--port', '0');
    first.child.kill('SIGKILL');
    await first.exit;
    let visits = 0;
    const stranger = createServer((visitor) => void (visits++, visitor.destroy())).listen(
      first.server.port,
      '127.0.0.1',
    );
    await once(stranger, 'listening');
    onTestFinished(() => void stranger.close());
    const bell = join(data, 'host', 'doorbell.json');
    writeFileSync(bell, JSON.stringify({ link: first.link, version: '0.1.0' }));
    const stopping = new DataFolder(data);

    const { said } = launch();
    await expect.poll(() => readFileSync(bell, 'utf8'), SOON).toBe('"ring"');
    stopping.close();
    await expect.poll(noted, SOON).toHaveLength(1);
    expect(new URL(noted()[0]).port).not.toBe(String(first.server.port));
    expect((await fetch(noted()[0])).ok).toBe(true);
    expect([visits, said.err]).toEqual([0, expect.stringMatching(/^Another program has port \d+.*\n$/)]);
  });

  test('does not pass an older Plancia off as the new one', async () => {
    const { data, launch, noted } = laptop();
    const older = new DataFolder(data);
    onTestFinished(() => older.close());
    onTestFinished(new Doorbell(data).attend(() => ({ link: 'http://127.0.0.1:1/host', version: '0.0.1' })));
    const err = expect.stringMatching(/^Plancia 0\.0\.1 is still running\. Close its window/);
    expect([await launch().exit, noted()]).toMatchObject([{ code: 1, err }, []]);
  });

  test('keeps the laptop awake in play and for a crew in a lobby, and not after the end or a kill', async () => {
    const { serving, noted } = laptop();
    const { server, child, said } = await serving('--port', '0');
    const { master } = await startedGame(server);
    await expect.poll(noted, SOON).toEqual(['held']);
    await master.give({ type: 'end' });
    await expect.poll(noted, SOON).toEqual(['held', 'released']);
    await (await newGame(server)).join('aurora').then((crew) => crew.view());
    await expect.poll(noted, SOON).toHaveLength(3);
    child.kill('SIGKILL');
    await expect.poll(noted, SOON).toEqual(['held', 'released', 'held', 'released']);
    expect(said.err).toBe('');
  });

  test('says if the laptop may sleep, and leaves a game in one file when its window is closed', async () => {
    const { data, serving } = laptop('exit 1');
    const { server, child, said, exit } = await serving('--port', '0');
    const { gameId } = await startedGame(server);
    await expect.poll(() => said.err, SOON).toMatch(/^Plancia cannot keep this laptop awake.*\n$/);
    child.kill('SIGHUP');
    expect(await exit).toMatchObject({ code: 0 });
    expect(readdirSync(join(data, 'games'))).toEqual([`${gameId}.plancia`]);
  });
});

describe('a database that does not load', () => {
  test('is explained in the user’s language, with no stack', async () => {
    const folder = newFolder();
    onTestFinished(() => removeFolder(folder));
    const disguise = join(folder, 'arm.mjs');
    writeFileSync(
      disguise,
      "Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } });",
    );
    const env = { NODE_OPTIONS: `--import ${pathToFileURL(disguise).href}` };
    const words = ['serve', '--host', '127.0.0.1', '--port', '0', '--no-open', '--data', folder];
    const err = expect.stringMatching(/^Plancia non può partire.*\n.*Windows su ARM.*\n.*win32-arm64-msvc.*\n$/);
    expect(await plancia(words, 'it_IT.UTF-8', env).exit).toMatchObject({ code: 1, out: '', err });
  });

  test.each<[string, NodeJS.Platform, string, string, string, boolean]>([
    ['unsupported', 'win32', 'ia32', 'MODULE_NOT_FOUND', '', true],
    ['missing', 'win32', 'x64', 'MODULE_NOT_FOUND', '', false],
    ['visualCpp', 'win32', 'x64', 'ERR_DLOPEN_FAILED', 'Impossibile trovare il modulo specificato.', false],
    ['blocked', 'win32', 'x64', 'ERR_DLOPEN_FAILED', 'Accesso negato.', true],
    ['oldLinux', 'linux', 'x64', 'ERR_DLOPEN_FAILED', "libc.so.6: version `GLIBC_2.18' not found", false],
    ['macBlocked', 'darwin', 'arm64', 'ERR_DLOPEN_FAILED', 'library load disallowed by system policy', false],
  ])('has its cause named: %s', (cause, platform, arch, code, message, hasVisualCpp) => {
    expect(causeOf(Object.assign(new Error(message), { code }), { platform, arch, hasVisualCpp })).toBe(cause);
  });
});
