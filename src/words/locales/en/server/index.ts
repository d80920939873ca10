import { serve } from './serve.ts';
import { troubles } from './troubles.ts';

export const phrases = { serve, troubles } as const;
