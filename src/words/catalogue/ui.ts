import type { Phrases } from '../phrases.ts';

export const ui = {} as const satisfies Phrases;
