import { plan } from './plan.ts';
import { venue } from './venue.ts';

export const phrases = { plan, venue } as const;
