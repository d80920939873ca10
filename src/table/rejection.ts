import type { Trouble } from '../protocol/api.ts';
import type { Refusal } from '../rules/model/refusals.ts';

/** Ends a request with a coded failure, which the server puts into the client's language. */
export class Rejection extends Error {
  readonly reason: Trouble | Refusal;

  constructor(reason: Trouble | Refusal, cause?: unknown) {
    super(typeof reason === 'string' ? reason : reason.code, { cause });
    this.reason = reason;
  }
}

/** The rules' answer, if it is not a refusal. */
export function accepted<T extends object>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Rejection(result);
  return result;
}

function isRefusal(result: object): result is Refusal {
  return 'code' in result;
}

export function notStored(error: unknown): never {
  throw new Rejection('notStored', error);
}

export function storing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return notStored(error);
  }
}
