// The schemas' own messages are for programmers, so each thing that they find is put into the user's words here.
import type { z } from 'zod';
import type { Language } from '../rules/model/text.ts';
import { LOCALES } from '../words/locales/index.ts';
import type { Translate } from '../words/translate.ts';
import { translator } from '../words/translator.ts';

type Issue = z.core.$ZodIssue;

const MOST_ISSUES = 3;
/** An unknown key is the sender's own text, and could be of any length. */
const LONGEST_KEY = 40;

function quoted(key: string, t: Translate<'server'>): string {
  return t('malformed.key', { key: key.slice(0, LONGEST_KEY) });
}

/** The label that a form gives the value. Only a program can send one that has none, and it is told its own key. */
function labelOf(path: readonly PropertyKey[], t: Translate<'server'>): string {
  const { editor, server } = LOCALES[t.language];
  const labels = new Map<PropertyKey, string>(Object.entries({ ...editor.editor.field, ...server.malformed.field }));
  const last = path.findLastIndex((key) => typeof key === 'string' && key !== 'it' && key !== 'en');
  const [key, entry] = [path[last], path[last + 1]];
  if (key === undefined) return t('malformed.whole');
  const label = labels.get(key) ?? quoted(String(key), t);
  return typeof entry === 'number' ? t('malformed.entry', { label, number: entry + 1 }) : label;
}

function faultOf(issue: Issue, t: Translate<'server'>): string {
  switch (issue.code) {
    case 'too_big':
    case 'too_small': {
      const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum);
      const measure = issue.origin === 'string' ? 'text' : issue.origin === 'array' ? 'list' : 'number';
      if (issue.code === 'too_small' && measure !== 'number' && limit === 1) return t('malformed.empty');
      return t(`malformed.${issue.code === 'too_big' ? 'most' : 'least'}.${measure}`, { limit });
    }
    case 'invalid_type': {
      const wanted = (['string', 'number', 'int', 'boolean', 'array', 'object'] as const).find(
        (type) => type === issue.expected,
      );
      return wanted ? t(`malformed.needs.${wanted}`) : t('malformed.unfit');
    }
    case 'unrecognized_keys':
      return t('malformed.unknown', {
        keys: issue.keys
          .slice(0, MOST_ISSUES)
          .map((key) => quoted(key, t))
          .join(', '),
      });
    default:
      return t('malformed.unfit');
  }
}

/** Of the forms that a value may take, the one that it came nearest to says best what is wrong. */
function nearest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const inner = issue.errors.flat().find(({ code }) => code === 'too_big' || code === 'too_small');
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** Keeps what failed its schema, so that the cause can be worded once the client's language is known. */
export class Malformed extends Error {
  readonly detail: (language: Language) => string;

  constructor(schema: z.ZodType, value: unknown) {
    super('malformed');
    this.detail = (language) => {
      const t = translator(language);
      const issues = (schema.safeParse(value).error?.issues ?? []).slice(0, MOST_ISSUES).map(nearest);
      return issues.map((issue) => `${labelOf(issue.path, t)}: ${faultOf(issue, t)}.`).join(' ');
    };
  }
}
