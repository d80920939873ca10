import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { check } from '../../../src/cli/check.ts';
import { t } from '../../../src/cli/terminal.ts';
import { changed, CLEAN, lineOf } from '../../support/scenarios/example.ts';

const folder = mkdtempSync(join(tmpdir(), 'plancia città '));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(contents: string | Uint8Array) {
  const file = join(folder, 'però sì.yaml');
  writeFileSync(file, contents);
  return file;
}

function checked(file: string, json = false) {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  const code = check(file, { json });
  const [out, err] = spies.map((spy) => spy.mock.calls.map(([line]) => line).join(''));
  vi.restoreAllMocks();
  return { code, out, err };
}

const titled = (title: string) => changed('{ it: Prima pattuglia, en: First patrol }', title);
const ACCENTED = titled('Città perduta');

test.each([
  ['UTF-8', Buffer.from(ACCENTED)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${ACCENTED}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le').swap16()],
])('a sound file in %s passes, with its title', (_name, bytes) => {
  expect(checked(saved(bytes))).toEqual({ code: 0, out: expect.stringContaining('Città perduta'), err: '' });
});

test('Windows-1252 is refused at its first accent, with the fix', () => {
  const file = saved(Buffer.from(ACCENTED, 'latin1'));
  expect(checked(file)).toEqual({ code: 1, out: '', err: `${file}:2:12: ${t('faults.cause.encoding')}\n` });
});

test('--json is one line, for a sound file and a faulty one', () => {
  expect(JSON.parse(checked(saved(ACCENTED), true).out)).toMatchObject({ ok: true, title: 'Città perduta', crews: 1 });
  const { code, out } = checked(saved(changed('at: C4', 'at: C40')), true);
  expect([code, out.split('\n').length]).toEqual([1, 2]);
  expect(JSON.parse(out)).toMatchObject({
    ok: false,
    faults: [{ line: lineOf('at: C4'), column: 5, code: 'offMap', message: expect.stringContaining('C40') }],
  });
});

test('a shipped scenario is found by its name', () => {
  expect(JSON.parse(checked('the-beacon', true).out)).toMatchObject({ ok: true, crews: 3, fleet: 2 });
});

test('what cannot be read is refused in plain words', () => {
  expect(checked(folder)).toEqual({ code: 1, out: '', err: `${folder}: ${t('faults.file.folder')}\n` });
  expect(checked('no-such-file')).toEqual({ code: 1, out: '', err: expect.stringContaining('the-beacon') });
  expect(checked(saved(CLEAN.padEnd(3_000_000))).err).toContain(t('faults.cause.tooLarge'));
});

test('an author’s text cannot steer the terminal or the sentence, and survives in JSON', () => {
  const file = saved(titled(String.raw`"\e[2J\x9b\u202e\n{{width}} $t(terms.round)"`));
  expect(checked(file).out).toContain(String.raw`\u001b[2J\u009b\u202e\u000a{{width}} $t(terms.round)`);
  expect(JSON.parse(checked(file, true).out).title).toBe('\u001B[2J\u009B\u202E\n{{width}} $t(terms.round)');
});
