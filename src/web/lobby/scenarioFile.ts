import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MOST_SCENARIO_BYTES } from '../../protocol/limits.ts';
import type { Translate } from '../../words/translate.ts';

/** The text of a file that somebody has picked, or a `message` that says why not. */
export async function readScenarioFile(
  file: File,
  t: Translate<'host'>,
): Promise<Readonly<{ text: string } | { message: string }>> {
  if (file.size > MOST_SCENARIO_BYTES) {
    return { message: t('lobby.upload.tooLarge', { most: MOST_SCENARIO_BYTES / 2 ** 20 }) };
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? { text: legacyHookDecode(bytes) } : { message: t('lobby.upload.unreadable') };
}
