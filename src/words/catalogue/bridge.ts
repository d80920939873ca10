import type { Phrases } from '../phrases.ts';

export const bridge = {} as const satisfies Phrases;
