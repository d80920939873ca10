import type { Phrases } from '../phrases.ts';

export const master = {} as const satisfies Phrases;
