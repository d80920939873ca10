import { desk } from './desk.ts';
import { drills } from './drills.ts';
import { line } from './line.ts';
import { sheet } from './sheet.ts';

export const phrases = { desk, drills, line, sheet } as const;
