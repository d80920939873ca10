import { master } from './master.ts';
import { paper } from './paper.ts';
import { screen } from './screen.ts';

export const phrases = { master, paper, screen } as const;
