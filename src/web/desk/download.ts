import type { Failure } from '../../protocol/api.ts';
import type { PrintOptions } from '../../protocol/print.ts';
import { words } from '../../words/translator.ts';
import { offline } from '../ui/http.ts';
import { currentLanguage } from '../ui/language.ts';
import { recall } from '../ui/storage.ts';
import { toast } from '../ui/Toasts.tsx';

export const PAPER_SIZE = 'paperSize';
const KEEP_MS = 60_000;

export function paperSize(remembered: string): PrintOptions['paper'] {
  return remembered === 'letter' ? 'letter' : 'a4';
}

/** Saves a PDF. A plain link would not do, since the token travels in a header. */
export async function download(
  token: string,
  page: 'kit' | 'position' | 'sheet',
  query: Record<string, string> = {},
): Promise<void> {
  toast(words.t('paper.making'));
  const options = new URLSearchParams({ ...query, paper: paperSize(recall(PAPER_SIZE)) });
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Language': currentLanguage() };
  try {
    const response = await fetch(`/api/print/${page}?${options}`, { headers });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own server keeps to protocol/api.ts
    if (!response.ok) return toast(((await response.json()) as Failure).error.message, 'warn');
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: `plancia-${page}.pdf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    toast(words.t('paper.made'), 'good');
  } catch {
    toast(offline().message, 'warn');
  }
}
