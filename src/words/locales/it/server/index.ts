import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/server/index.ts';
import { malformed } from './malformed.ts';
import { notices } from './notices.ts';
import { serve } from './serve.ts';
import { troubles } from './troubles.ts';

export const phrases: Translation<typeof english> = { malformed, notices, serve, troubles };
