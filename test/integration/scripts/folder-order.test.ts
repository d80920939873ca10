import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SOURCES = {
  'rules/low.ts': '',
  'server/sound.ts': "import '../rules/low.ts';\nimport 'node:fs';",
  'web/sound.ts': "import '../rules/low.ts';",
  'rules/hen.ts': "import type { Egg } from './egg.ts';\nexport const hen: Egg = 1;",
  'rules/egg.ts': "import './hen.ts';\nexport type Egg = number;",
  'views/upward.ts': "import type {} from '../server/sound.ts';",
  'web/past-words.ts': "import '../server/sound.ts';",
  'rules/impure.ts': "import 'node:fs';",
  'table/ping.ts': "import './pong.ts';",
  'table/pong.ts': "import './ping.ts';",
  'stray/unplaced.ts': "import '../rules/low.ts';",
};

test('the folder check finds each planted breach, and nothing else', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'plancia-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, source] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(cwd, 'src', path)), { recursive: true });
    writeFileSync(join(cwd, 'src', path), source);
  }
  const program = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const command = [program, '--config', resolve('.dependency-cruiser.js'), 'src'];
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: '0' };
  const { status, stdout } = spawnSync(process.execPath, command, { cwd, env, encoding: 'utf8' });

  expect(status).not.toBe(0);
  const breaches = [...stdout.matchAll(/error (\S+: \S+)/g)].map(([, breach]) => breach);
  expect(breaches.toSorted((a, b) => a.localeCompare(b))).toEqual([
    'browser-code-needs-no-node: src/rules/impure.ts',
    'every-folder-has-a-place-in-the-order: src/stray/unplaced.ts',
    'no-cycles: src/rules/egg.ts',
    'no-cycles: src/table/ping.ts',
    'views-keeps-the-folder-order: src/views/upward.ts',
    'web-keeps-the-folder-order: src/web/past-words.ts',
  ]);
});
