import type { FileNotice } from '../protocol/files.ts';
import type { Translate } from './translate.ts';

export function noticeSentence(notice: FileNotice, t: Translate<'host'>): string {
  const { file } = notice;
  if (notice.kind === 'rewritten') return t('archive.rewritten', { file });
  if (notice.kind === 'olderCopy') return t('archive.olderCopy', { file, newest: notice.newest });
  const { kind, reason } = notice;
  const cause = t(`archive.cause.${reason}`);
  if (kind === 'unsaved') return t('archive.unsaved', { file, cause });
  return reason === 'damaged' || reason === 'newer'
    ? t(`archive.unreadable.${reason}`, { file })
    : t('archive.unreadable.other', { file, cause });
}
