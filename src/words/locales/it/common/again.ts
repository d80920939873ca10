import type { Translation } from '../../../phrases.ts';
import type { again as english } from '../../en/common/again.ts';

export const again: Translation<typeof english> = {
  next: 'Prossima partita con questi equipaggi',
  instead: 'Cambia scenario',
};
