import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/master/index.ts';
import { crib } from './crib.ts';
import { duties } from './duties.ts';
import { making } from './making.ts';
import { master } from './master.ts';
import { names } from './names.ts';
import { paper } from './paper.ts';
import { screen } from './screen.ts';

export const phrases: Translation<typeof english> = { crib, duties, making, master, naming: names, paper, screen };
