import { crib } from './crib.ts';
import { duties } from './duties.ts';
import { making } from './making.ts';
import { master } from './master.ts';
import { names } from './names.ts';
import { paper } from './paper.ts';
import { screen } from './screen.ts';

export const phrases = { crib, duties, making, master, naming: names, paper, screen } as const;
