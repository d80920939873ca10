import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/evening/index.ts';
import { plan } from './plan.ts';
import { venue } from './venue.ts';

export const phrases: Translation<typeof english> = { plan, venue };
