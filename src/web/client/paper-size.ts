import type { PrintOptions } from '../../protocol/print.ts';
import { recall } from './storage.ts';

export const PAPER_SIZE = 'paperSize';

export function paperSize(remembered: string = recall(PAPER_SIZE)): PrintOptions['paper'] {
  return remembered === 'letter' ? 'letter' : 'a4';
}
