import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tryOut } from '../../../scripts/install/trial.js';
import { newFolder, removeFolder } from '../../support/server/server.ts';

const { version, bin, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// `npm run prove -- install` does the real thing, which needs the registry.
test('the packed files and the declared dependencies are all that Plancia needs', async () => {
  const cwd = newFolder();
  onTestFinished(() => removeFolder(cwd));
  const [{ files }] = JSON.parse(
    execSync('npm pack --dry-run --json --ignore-scripts --no-foreground-scripts', { encoding: 'utf8' }),
  );
  for (const { path } of files) cpSync(path, join(cwd, path));
  for (const name of Object.keys(dependencies)) {
    const link = join(cwd, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  const env = { ...process.env, NODE_PATH: '' };
  const installed = { program: process.execPath, args: [join(cwd, bin.plancia)], cwd, env };
  await expect(tryOut(installed, version)).resolves.toBeUndefined();
}, 600_000);
