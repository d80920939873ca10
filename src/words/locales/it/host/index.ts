import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/host/index.ts';
import { archive } from './archive.ts';
import { hosting } from './hosting.ts';
import { links } from './links.ts';
import { seasons } from './seasons.ts';

export const phrases: Translation<typeof english> = { archive, seasons, lobby: hosting, links };
