import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const VITEST = fileURLToPath(new URL('../node_modules/vitest/vitest.mjs', import.meta.url));

/**
 * @param {string} file
 * @param {Record<string, string>} settings added to the environment
 * @returns {number} the exit code
 */
export function runVitest(file, settings) {
  const env = { ...process.env, ...settings };
  return spawnSync(process.execPath, [VITEST, 'run', file], { env, stdio: 'inherit' }).status ?? 1;
}
