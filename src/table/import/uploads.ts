import type { Readable } from 'node:stream';
import type { DataFolder } from '../../store/folder.ts';
import { findSave, type Found } from '../../store/save.ts';
import type { Part } from '../../store/seasons/bundle.ts';
import { inSlices } from '../../store/slices.ts';
import { removeDatabase } from '../../store/sqlite.ts';
import { receive } from '../../store/upload.ts';
import { UNFINISHED } from '../../store/writing.ts';
import { notStored, storing } from '../rejection.ts';
import { checkImport } from './check.ts';

/** Hands `work` a file that holds the upload, for as long as it takes. */
export async function withUpload<Result>(
  folder: DataFolder,
  upload: Readable,
  bytes: number,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const file = storing(() => folder.transitFile());
  try {
    await receive(upload, bytes, file).catch(notStored);
    return await work(file);
  } finally {
    removeDatabase(file);
  }
}

/** Hands `work` a clean copy of each save, once every one has passed its check. */
export async function withCheckedSaves<Result>(
  folder: DataFolder,
  saves: readonly Part[],
  work: (games: readonly Found[]) => Promise<Result>,
): Promise<Result> {
  const checked = saves.map((save) => ({ save, clean: storing(() => folder.transitFile()) }));
  try {
    const games: Found[] = [];
    for (const { save, clean } of checked) {
      await withUpload(folder, save.read(), save.bytes, (strange) => checkImport(strange, clean));
      games.push(await inSlices(findSave(clean)));
    }
    return await work(games);
  } finally {
    for (const { clean } of checked) for (const file of [clean, clean + UNFINISHED]) removeDatabase(file);
  }
}
