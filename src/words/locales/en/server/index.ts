import { malformed } from './malformed.ts';
import { serve } from './serve.ts';
import { troubles } from './troubles.ts';

export const phrases = { malformed, serve, troubles } as const;
