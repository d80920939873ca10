import open from 'open';
import { complain, t } from '../terminal.ts';

/** Opens a link in the user's browser, or says that they must. */
export async function openInBrowser(link: string): Promise<void> {
  const giveUp = (): void => complain(t('serve.noBrowser'));
  const opener = await open(link).catch(giveUp);
  opener?.on('error', giveUp).on('exit', (code) => code && giveUp());
  // There the opener would end with this process or its window. On Linux it may last as long as the browser.
  if (process.platform !== 'linux') opener?.ref();
}
