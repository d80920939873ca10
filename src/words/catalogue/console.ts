import { CATALOGUE as ABOARD } from './aboard.ts';
import { master } from './master.ts';
import { paper } from './paper/desk.ts';
import { screen } from './screen.ts';

/** What the Master's console adds to the first phrases. It can show any ship's bridge. */
export const CATALOGUE = { ...ABOARD, master, paper, screen } as const;
