import { drill } from './drill.ts';
import { school } from './school.ts';

export const phrases = { school, drill } as const;
