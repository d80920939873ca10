import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { codeOf } from '../../store/errors.ts';
import { complain, t } from '../terminal.ts';

type Laptop = Readonly<{ platform: NodeJS.Platform; arch: string; hasVisualCpp: boolean }>;
type Cause = 'windowsOnArm' | 'unsupported' | 'missing' | 'visualCpp' | 'oldLinux' | 'macBlocked' | 'blocked';

/** Those that libsql has a binary for. */
const SUPPORTED = /^(win32-x64|darwin-(x64|arm64)|linux-(x64|arm64|arm))$/;

const BUNDLED_VISUAL_CPP = new URL('../../../node_modules/@libsql/win32-x64-msvc/vcruntime140.dll', import.meta.url);

/** Windows words its errors in the user's language, and does not name a missing library, so its text is not read. */
export function causeOf(error: unknown, { platform, arch, hasVisualCpp }: Laptop): Cause {
  if (platform === 'win32' && arch === 'arm64') return 'windowsOnArm';
  if (!SUPPORTED.test(`${platform}-${arch}`)) return 'unsupported';
  if (codeOf(error) === 'MODULE_NOT_FOUND') return 'missing';
  if (platform === 'win32' && !hasVisualCpp) return 'visualCpp';
  if (/GLIBC_[\d.]+' not found/.test(String(error))) return 'oldLinux';
  return /disallowed by system policy/.test(String(error)) ? 'macBlocked' : 'blocked';
}

/** Whether the database's binary loads. If not, this has said why, and what to do. */
export function loadDatabase(): boolean {
  try {
    createRequire(import.meta.url)('libsql');
    return true;
  } catch (error) {
    const { platform, arch, env } = process;
    const installed = join(env.SYSTEMROOT ?? 'C:/Windows', 'System32', 'vcruntime140.dll');
    const hasVisualCpp = existsSync(installed) || existsSync(BUNDLED_VISUAL_CPP);
    const [detail = ''] = String(error).split(/\r?\n/);
    complain(t('serve.database.failed'));
    complain(t(`serve.database.${causeOf(error, { platform, arch, hasVisualCpp })}`));
    complain(t('serve.database.detail', { system: `${platform} ${arch}, Node ${process.versions.node}`, detail }));
    return false;
  }
}
