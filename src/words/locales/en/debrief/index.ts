import { debrief } from './debrief.ts';

export const phrases = { debrief } as const;
