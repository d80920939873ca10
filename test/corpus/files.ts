import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FORMAT } from '../../src/store/format.ts';
import { SEASON_FORMAT } from '../../src/store/seasons/format.ts';

export const FORMATS = Array.from({ length: FORMAT }, (_, n) => n + 1);

export function folderOf(format: number) {
  return fileURLToPath(new URL(`format-${format}`, import.meta.url));
}

export const SEASON_FORMATS = Array.from({ length: SEASON_FORMAT }, (_, n) => n + 1);

export function seasonFolderOf(format: number) {
  return fileURLToPath(new URL(`format-season-${format}`, import.meta.url));
}

export function corpusFiles(ending: string) {
  return FORMATS.flatMap((format) =>
    readdirSync(folderOf(format))
      .filter((name) => name.endsWith(ending))
      .map((name) => ({ format, name, file: join(folderOf(format), name) })),
  );
}

/** With the journal that a kill left beside it, if any. */
export function copySave(from: string, to: string) {
  mkdirSync(dirname(to), { recursive: true });
  for (const suffix of ['', '-wal']) if (existsSync(from + suffix)) copyFileSync(from + suffix, to + suffix);
}
