import { download } from '../client/download.ts';
import { loadTranslation } from '../client/language.ts';
import { paperSize } from '../client/paper-size.ts';
import { toast } from '../ui/Toasts.tsx';

export async function downloadPdf(
  token: string,
  page: 'kit' | 'position' | 'sheet',
  query: Record<string, string> = {},
): Promise<void> {
  const t = await loadTranslation('master');
  toast(t('paper.making'));
  const options = new URLSearchParams({ ...query, paper: paperSize() });
  if (await download(`/api/print/${page}?${options}`, token, `plancia-${page}.pdf`)) toast(t('paper.made'), 'good');
}
