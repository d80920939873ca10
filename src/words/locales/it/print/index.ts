import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/print/index.ts';
import { byHand } from './by-hand.ts';
import { kit } from './kit.ts';
import { summary } from './summary.ts';

export const phrases: Translation<typeof english> = { byHand, kit, summary };
