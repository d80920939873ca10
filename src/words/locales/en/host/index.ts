import { archive } from './archive.ts';
import { hosting } from './hosting.ts';
import { links } from './links.ts';
import { seasons } from './seasons.ts';

export const phrases = { archive, seasons, lobby: hosting, links } as const;
