import { byHand } from './by-hand.ts';
import { kit } from './kit.ts';
import { summary } from './summary.ts';

export const phrases = { byHand, kit, summary } as const;
