import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/desk/index.ts';
import { desk } from './desk.ts';
import { drills } from './drills.ts';
import { line } from './line.ts';
import { sheet } from './sheet.ts';

export const phrases: Translation<typeof english> = { desk, drills, line, sheet };
