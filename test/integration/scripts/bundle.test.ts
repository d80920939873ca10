import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LAUNCHERS, makeFolder } from '../../../scripts/bundle/folder.js';
import { serverPackages } from '../../../scripts/bundle/modules.js';
import { runtimeOf, type System } from '../../../scripts/bundle/runtime.js';
import { newLaptop, tryBundle } from '../../../scripts/bundle/trial.js';
import { zipFolder } from '../../../scripts/bundle/zip.js';
import { newFolder, removeFolder } from '../../support/server/server.ts';

const HEADERS = {
  linux: `7f454c46${'00'.repeat(14)}3e00`,
  mac: 'cffaedfe0c000001',
  bothMacs: `cafebabe0000000201000007${'00'.repeat(16)}0100000c`,
  windows: `4d5a${'00'.repeat(58)}40000000504500006486`,
  windowsOnArm: `4d5a${'00'.repeat(58)}400000005045000064aa`,
};
const WHOLE = 'node.js/v22.22.2 "node_shared": false';

function folder() {
  const made = newFolder();
  onTestFinished(() => removeFolder(made));
  return made;
}

/** As much of a Node as is read: its header, and the text in it. */
function madeUpNode(header: string, text: string, licence = 'Node.js is licensed for use as follows') {
  const home = folder();
  writeFileSync(join(home, 'LICENSE'), licence);
  writeFileSync(join(home, 'node'), Buffer.concat([Buffer.from(header, 'hex'), Buffer.from(text)]));
  writeFileSync(
    join(home, 'vcruntime140.dll'),
    Buffer.concat([Buffer.from(header, 'hex'), Buffer.from('VCRUNTIME140.dll')]),
  );
  return join(home, 'node');
}

// `npm run prove -- bundle` does the real thing: a Node copied whole, and out of the archive.
test.skipIf(process.platform === 'win32')(
  'a bundle plays and prints through its launcher with no Node on the path, and has its licences',
  async () => {
    const [home, os] = [folder(), process.platform as System];
    const file = join(home, 'node');
    writeFileSync(file, `#!/bin/sh\nexec '${process.execPath}' "$@"\n`);
    const runtime = { os, cpus: [process.arch], musl: false, file, version: '22.0.0', licence: 'Node’s terms' };
    const bundle = await makeFolder(runtime, join(home, 'out'));
    expect(readdirSync(bundle).toSorted()).toEqual([
      'LEGGIMI.txt',
      'LICENCES.txt',
      LAUNCHERS[os],
      'READ ME.txt',
      'app',
    ]);
    const licences = readFileSync(join(bundle, 'LICENCES.txt'), 'utf8');
    // Ours, the server's, the pages' with what they need in turn, a font's, and Node's.
    for (const title of ['Plancia', 'fastify', 'react-dom', 'scheduler', '@fontsource/atkinson-hyperlegible-next']) {
      expect(licences).toMatch(RegExp(`===== ${title} .*=\n\n[^=]*Copyright`));
    }
    expect(licences).toContain('Node’s terms');
    await tryBundle(join(bundle, LAUNCHERS[os]), newLaptop(home));
  },
  600_000,
);

test.each<[keyof typeof HEADERS, string[]]>([
  ['linux', ['linux-x64-gnu']],
  ['mac', ['darwin-arm64']],
  ['bothMacs', ['darwin-arm64', 'darwin-x64']],
  ['windows', ['win32-x64-msvc']],
])('a Node for %s gets that system’s database, and no other', (system, binaries) => {
  const folders = serverPackages(runtimeOf(madeUpNode(HEADERS[system], WHOLE))).map(([path]) => path);
  expect(folders.flatMap((path) => path.split('@libsql/')[1] ?? [])).toEqual(binaries);
});

test.each<[string, string, string, RegExp, string?]>([
  ['is a script', '2321', WHOLE, /not a Node program/],
  ['is a front for libnode', HEADERS.mac, '@rpath/libnode.127.dylib', /needs libraries/],
  ['uses the system’s OpenSSL', HEADERS.linux, `${WHOLE}, "node_shared_openssl": true`, /needs libraries/],
  ['is too old', HEADERS.linux, 'node.js/v22.11.0', /needs Node\.js 20\.19/],
  ['is for Windows on ARM', HEADERS.windowsOnArm, WHOLE, /the x64 Node/],
  ['has some other licence beside it', HEADERS.linux, WHOLE, /--node-licence/, 'MIT'],
])('a Node that %s is refused, and nothing is written', (_, header, text, words, licence) => {
  const out = folder();
  const asked = ['scripts/bundle.js', '--node', madeUpNode(header, text, licence), '--out', out];
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  const { status, stderr } = spawnSync(process.execPath, asked, { env, encoding: 'utf8' });
  expect([status, stderr, readdirSync(out)]).toEqual([1, expect.stringMatching(words), []]);
});

test('the archive marks the programs as executable, whatever the disk says', async () => {
  const bundle = join(folder(), 'Plancia');
  mkdirSync(join(bundle, 'app'), { recursive: true });
  const files = ['Plancia.command', 'app/node', 'app/package.json'];
  for (const file of files) writeFileSync(join(bundle, file), '', { mode: 0o600 });
  const zip = readFileSync(await zipFolder(bundle));
  // In the directory at a zip's end, a file's mode comes six bytes before its name.
  const modes = files.map((file) => zip.readUInt16LE(zip.lastIndexOf(`Plancia/${file}`) - 6) & 0o777);
  expect(modes).toEqual([0o755, 0o755, 0o644]);
});
