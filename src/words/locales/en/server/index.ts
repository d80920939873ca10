import { malformed } from './malformed.ts';
import { notices } from './notices.ts';
import { serve } from './serve.ts';
import { troubles } from './troubles.ts';

export const phrases = { malformed, notices, serve, troubles } as const;
