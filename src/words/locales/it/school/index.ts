import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/school/index.ts';
import { drill } from './drill.ts';
import { school } from './school.ts';

export const phrases: Translation<typeof english> = { school, drill };
