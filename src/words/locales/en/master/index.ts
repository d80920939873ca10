import { crib } from './crib.ts';
import { master } from './master.ts';
import { paper } from './paper.ts';
import { screen } from './screen.ts';

export const phrases = { crib, master, paper, screen } as const;
