import type { z } from 'zod';
import { type ApiError, type FaultView, type Trouble, TROUBLES } from '../protocol/api.ts';
import type { Loss } from '../protocol/links.ts';
import type { Language } from '../rules/model/text.ts';
import type { Fault } from '../scenario/faults.ts';
import { problemOf } from '../store/errors.ts';
import { Rejection } from '../table/rejection.ts';
import { ImpossibleSave } from '../table/import/check.ts';
import { faultSentence } from '../words/faults.ts';
import { refusalSentence } from '../words/refusals.ts';
import { fill } from '../words/translate.ts';
import { translator } from '../words/translator.ts';
import { Malformed } from './malformed.ts';

const REFUSED = 422;

export function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Malformed(schema, value);
  return result.data;
}

export class FaultyScenario extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super('faultyScenario');
    this.faults = faults;
  }
}

/** A token or a code that opens nothing, with the reason if it once did. */
export class NoEntry extends Rejection {
  readonly loss: Loss | null;

  constructor(reason: 'unknownToken' | 'unknownCode', loss: Loss | null) {
    super(reason);
    this.loss = loss;
  }
}

export type Failed = Readonly<{ status: number; error: ApiError }>;

function troubled(code: Trouble, language: Language, detail = ''): Failed {
  const message = fill(translator(language), `troubles.${code}`, { detail }).trim();
  return { status: TROUBLES[code], error: { code, message } };
}

function faulty(found: readonly Fault[], language: Language): Failed {
  if (found.some((fault) => fault.code === 'tooLarge')) return troubled('tooLarge', language);
  const t = translator(language);
  const outside = found.find(({ code }) => code === 'crewsOutside' || code === 'crewsFixed');
  if (outside) return troubled('malformed', language, faultSentence(outside, t));
  const faults = found.map((fault): FaultView => ({
    line: fault.line,
    column: fault.column,
    code: fault.code,
    message: faultSentence(fault, t),
  }));
  const { status, error } = troubled(
    'faultyScenario',
    language,
    faults.map((fault) => t('troubles.line', fault)).join(' '),
  );
  return { status, error: { ...error, faults } };
}

/** Whatever was thrown, as the client is told it. */
export function failureOf(thrown: unknown, language: Language): Failed {
  if (thrown instanceof Malformed) return troubled('malformed', language, thrown.detail(language));
  if (thrown instanceof FaultyScenario) return faulty(thrown.faults, language);
  if (thrown instanceof NoEntry && thrown.loss) {
    const { status, error } = failureOf(new Rejection(thrown.reason), language);
    return {
      status,
      error: { ...error, loss: thrown.loss, message: `${translator(language)(`lost.${thrown.loss}`)}.` },
    };
  }
  if (thrown instanceof ImpossibleSave) {
    const message = translator(language)('troubles.impossibleSave', thrown.where);
    return { status: TROUBLES.notASave, error: { code: 'notASave', message } };
  }
  if (thrown instanceof Rejection) {
    const { reason } = thrown;
    if (reason === 'notStored' || reason === 'notOpened')
      return troubled(reason, language, translator(language)(`archive.cause.${problemOf(thrown)}`));
    if (typeof reason === 'string') return troubled(reason, language);
    return { status: REFUSED, error: { code: reason.code, message: refusalSentence(reason, translator(language)) } };
  }
  // Fastify's own refusals: a body that is too large, or not JSON.
  const status = thrown instanceof Error && 'statusCode' in thrown ? Number(thrown.statusCode) : TROUBLES.internal;
  if (status === TROUBLES.tooLarge) return troubled('tooLarge', language);
  if (status === TROUBLES.notFound || status === TROUBLES.forbidden) return troubled('notFound', language);
  if (status >= TROUBLES.internal) return troubled('internal', language);
  return troubled('malformed', language, translator(language)('troubles.notJson'));
}
