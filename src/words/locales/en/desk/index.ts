import { desk } from './desk.ts';
import { line } from './line.ts';
import { sheet } from './sheet.ts';

export const phrases = { desk, line, sheet } as const;
