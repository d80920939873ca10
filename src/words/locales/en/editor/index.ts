import { editor } from './editor.ts';
import { faults } from './faults.ts';
import { generator } from './generator.ts';
import { rivalry } from './rivalry.ts';
import { simulation } from './simulation.ts';

export const phrases = { editor, faults, generator, rivalry, simulation } as const;
