import type { PrintOptions } from '../../protocol/print.ts';
import { download } from '../client/download.ts';
import { loadTranslation } from '../client/language.ts';
import { recall } from '../client/storage.ts';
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
  const t = await loadTranslation('master');
  toast(t('paper.making'));
  const options = new URLSearchParams({ ...query, paper: paperSize(recall(PAPER_SIZE)) });
  if (await download(`/api/print/${page}?${options}`, token, `plancia-${page}.pdf`)) toast(t('paper.made'), 'good');
}
