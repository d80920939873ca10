import type { PrintOptions } from '../../protocol/print.ts';
import { words } from '../../words/translator.ts';
import { download } from '../ui/download.ts';
import { recall } from '../ui/storage.ts';
import { toast } from '../ui/Toasts.tsx';

export const PAPER_SIZE = 'paperSize';

export function paperSize(remembered: string): PrintOptions['paper'] {
  return remembered === 'letter' ? 'letter' : 'a4';
}

export async function downloadPdf(
  token: string,
  page: 'kit' | 'position' | 'sheet',
  query: Record<string, string> = {},
): Promise<void> {
  toast(words.t('paper.making'));
  const options = new URLSearchParams({ ...query, paper: paperSize(recall(PAPER_SIZE)) });
  if (await download(`/api/print/${page}?${options}`, token, `plancia-${page}.pdf`))
    toast(words.t('paper.made'), 'good');
}
