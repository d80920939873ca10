import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { FULLEST, hostileFiles } from './hostile.ts';

const READER = new URL('../../../dist/scenario/read.js', import.meta.url).href;
const HEAP_MB = 96;
const READ_EACH = `
  import { readFileSync } from 'node:fs';
  import { readScenario } from ${JSON.stringify(READER)};
  const reads = process.argv.slice(1).map((file) => readScenario(readFileSync(file, 'utf8')).faults?.length ?? 0);
  console.log(JSON.stringify(reads));
`;

test(`in one process with ${HEAP_MB} MB, every hostile file is refused and the fullest real one still reads`, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'plancia-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [...hostileFiles(), ['the fullest', FULLEST]];
  const paths = files.map(([, text], n) => {
    writeFileSync(join(folder, `${n}`), text);
    return join(folder, `${n}`);
  });
  const options = [`--max-old-space-size=${HEAP_MB}`, '--input-type=module', '--eval', READ_EACH];
  const { stdout } = await promisify(execFile)(process.execPath, [...options, ...paths]);
  const faults: number[] = JSON.parse(stdout);
  expect(files.filter((_, n) => faults[n] === 0).map(([name]) => name)).toEqual(['the fullest']);
  expect(Math.max(...faults)).toBe(201);
}, 180_000);
