// An exported season: a line that counts its parts, and then each part after a line with its length. The first part is
// the season's text, and the others are its games' saves.
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { SEASON } from '../../protocol/limits.ts';
import { FileError } from '../errors.ts';
import type { Season } from './format.ts';
import { MOST_SEASON_BYTES, seasonFrom, seasonText } from './text.ts';

const OPENING = /^Plancia season with (\d+) games\n/;
const LENGTH = /^([1-9]\d*)\n/;
const MOST_LINE_BYTES = 64;

export type Part = Readonly<{ bytes: number; read: () => Readable }>;
type Bundle = Readonly<{ season: Season; saves: readonly Part[] }>;

type Saves = readonly (() => Promise<Readable>)[];

async function* chunksOf(season: Season, saves: Saves): AsyncGenerator<Buffer> {
  const framed = (part: Buffer): Buffer[] => [Buffer.from(`${part.length}\n`), part];
  yield Buffer.from(`Plancia season with ${saves.length} games\n`);
  yield* framed(Buffer.from(seasonText(season)));
  for (const save of saves) yield* framed(await buffer(await save()));
}

/** Each save is made when its turn comes, so only one is held at a time. */
export function streamBundle(season: Season, saves: Saves): Readable {
  return Readable.from(chunksOf(season, saves), { objectMode: false });
}

async function partsIn(file: string): Promise<Part[]> {
  const handle = await open(file);
  let at = 0;
  const figure = async (line: RegExp): Promise<number> => {
    const read = await handle.read({ buffer: Buffer.alloc(MOST_LINE_BYTES), position: at });
    const found = line.exec(read.buffer.toString('latin1'));
    if (!found) throw new FileError('damaged');
    at += found[0].length;
    return Number(found[1]);
  };
  try {
    const { size } = await handle.stat();
    const games = await figure(OPENING);
    if (games > SEASON.games) throw new FileError('damaged');
    const parts: Part[] = [];
    while (parts.length <= games) {
      const bytes = await figure(LENGTH);
      const range = { start: at, end: at + bytes - 1 };
      at += bytes;
      if (at > size) throw new FileError('damaged');
      parts.push({ bytes, read: () => createReadStream(file, range) });
    }
    if (at < size) throw new FileError('damaged');
    return parts;
  } finally {
    await handle.close();
  }
}

/** Checks the season, and finds the saves. Those are checked as any other that comes from elsewhere. */
export async function readBundle(file: string): Promise<Bundle> {
  const [first, ...saves] = await partsIn(file);
  if (!first || first.bytes > MOST_SEASON_BYTES) throw new FileError('damaged');
  return { season: seasonFrom(await text(first.read())), saves };
}
