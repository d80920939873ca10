import { editor } from './editor.ts';
import { faults } from './faults.ts';
import { generator } from './generator.ts';
import { simulation } from './simulation.ts';

export const phrases = { editor, faults, generator, simulation } as const;
