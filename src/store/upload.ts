import { open, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { FileError } from './errors.ts';

/** An upload lies on the disk twice while it is checked, and the live games need room as well. */
const SHARE_OF_FREE_SPACE = 1 / 3;

/** Stores an upload of any size that the disk has room for. `announced` is its length, if it has said. */
export async function receive(upload: Readable, announced: number, file: string): Promise<void> {
  const { bavail, bsize } = await statfs(dirname(file));
  let room = bavail * bsize * SHARE_OF_FREE_SPACE;
  if (announced > room) throw new FileError('diskFull');
  const copy = await open(file, 'w');
  try {
    // The sender must still be there to hear a refusal.
    const chunks: AsyncIterable<Buffer> = upload.iterator({ destroyOnReturn: false });
    for await (const chunk of chunks) {
      room -= chunk.length;
      if (room < 0) throw new FileError('diskFull');
      await copy.appendFile(chunk);
    }
  } finally {
    upload.resume();
    await copy.close();
  }
}
