import { next } from './next.ts';
import { table } from './table.ts';

export const phrases = { season: { table, next } } as const;
