import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/season/index.ts';
import { next } from './next.ts';
import { table } from './table.ts';

export const phrases: Translation<typeof english> = { season: { table, next } };
