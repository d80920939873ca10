import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What lets the page's one inline script, its guard, past the content security policy. */
export function guardHash(builtPages: string): string {
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(readFileSync(join(builtPages, 'index.html'), 'utf8')) ?? [];
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}
