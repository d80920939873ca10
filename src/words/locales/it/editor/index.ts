import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/editor/index.ts';
import { editor } from './editor.ts';
import { faults } from './faults.ts';
import { generator } from './generator.ts';
import { rivalry } from './rivalry.ts';
import { simulation } from './simulation.ts';

export const phrases: Translation<typeof english> = { editor, faults, generator, rivalry, simulation };
