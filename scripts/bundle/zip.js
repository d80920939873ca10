import { createWriteStream, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

/** By name, since a Windows disk keeps no executable bits. */
const PROGRAMS = /^(Plancia\.(sh|command)|app\/node|app\/node_modules\/open\/xdg-open)$/;

/**
 * Writes the archive beside the folder. It has its name only once it is whole.
 * @param {string} folder
 * @returns {Promise<string>} The archive.
 */
export async function zipFolder(folder) {
  const [zip, archive] = [new ZipFile(), `${folder}.zip`];
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
  for (const path of paths.filter((one) => statSync(join(folder, one)).isFile()).toSorted()) {
    zip.addFile(join(folder, path), `${basename(folder)}/${path}`, { mode: PROGRAMS.test(path) ? 0o100755 : 0o100644 });
  }
  zip.end();
  const unfinished = createWriteStream(`${archive}.part`);
  zip.on('error', (error) => unfinished.destroy(error));
  await pipeline(zip.outputStream, unfinished);
  renameSync(`${archive}.part`, archive);
  return archive;
}
