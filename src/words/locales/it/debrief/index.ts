import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/debrief/index.ts';
import { debrief } from './debrief.ts';

export const phrases: Translation<typeof english> = { debrief };
