import type { Language } from '../../rules/model/text.ts';
import { phrases as en } from './en/index.ts';
import { phrases as it } from './it/index.ts';

export const LOCALES = { en, it } satisfies Record<Language, object>;
