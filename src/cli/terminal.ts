import type { Language } from '../rules/model/text.ts';
import { preferredLanguage } from '../words/preferred-language.ts';
import type { Translate } from '../words/translate.ts';
import { translator } from '../words/translator.ts';

/** Node takes its locale from LC_ALL, LC_MESSAGES or LANG, and on Windows from the user's settings. */
export const language: Language = preferredLanguage([new Intl.DateTimeFormat().resolvedOptions().locale]);
export const t: Translate = translator(language);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, like `head`, is no fault.
  if (error.code === 'EPIPE') process.exit(0);
  complain(t('kit.outputCut', { cause: error.code ?? error.message }));
  process.exit(1);
});

/**
 * Spells out whatever could move the cursor, start a line or reverse the text.
 * The spelling is JSON's, so a line of JSON keeps its meaning.
 */
function harmless(line: string): string {
  return line.replaceAll(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes exactly one line to standard output. */
export function print(line: string): void {
  process.stdout.write(`${harmless(line)}\n`);
}

/** Writes exactly one line to standard error. */
export function complain(line: string): void {
  process.stderr.write(`${harmless(line)}\n`);
}
