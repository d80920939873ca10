import type { Phrases } from '../phrases.ts';

export const faults = {} as const satisfies Phrases;
