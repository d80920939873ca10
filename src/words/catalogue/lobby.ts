import type { Phrases } from '../phrases.ts';

export const lobby = {} as const satisfies Phrases;
