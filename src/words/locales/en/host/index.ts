import { archive } from './archive.ts';
import { hosting } from './hosting.ts';
import { links } from './links.ts';

export const phrases = { archive, lobby: hosting, links } as const;
