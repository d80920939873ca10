import type { ApiError, Failure } from '../../protocol/api.ts';
import type { Language } from '../../rules/model/text.ts';
import { commonTranslation, currentLanguage } from './language.ts';

/** The server's refusal, or `offline` when it could not be heard. */
export type Problem = Omit<ApiError, 'code'> & Readonly<{ code: ApiError['code'] | 'offline' }>;
export type Answer<T> = Readonly<{ ok: true; value: T } | { ok: false; error: Problem }>;

type Options = Readonly<{
  token?: string;
  body?: unknown;
  method?: 'PUT' | 'DELETE';
  language?: Language;
  patienceMs?: number;
}>;

const PATIENCE_MS = 15_000;

export function offline(): Problem {
  return { code: 'offline', message: commonTranslation()('ui.offline') };
}

/** A GET, or a POST when there is a body, whose answer is taken in by `read`. It never throws. */
export async function fetched<T>(
  path: string,
  options: Options,
  read: (response: Response) => Promise<T>,
): Promise<Answer<T>> {
  const { token, body, method = body === undefined ? 'GET' : 'POST', patienceMs = PATIENCE_MS } = options;
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(path, {
      method,
      headers: {
        'Accept-Language': options.language ?? currentLanguage(),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      ...(body !== undefined && { body: isFile ? body : JSON.stringify(body) }),
      signal: AbortSignal.timeout(patienceMs),
    });
    return response.ok
      ? { ok: true, value: await read(response) }
      : { ok: false, error: (await json<Failure>(response)).error };
  } catch {
    return { ok: false, error: offline() };
  }
}

async function json<T>(response: Response): Promise<T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own server keeps to protocol/api.ts
  return (await response.json()) as T;
}

export function request<T>(path: string, options: Options = {}): Promise<Answer<T>> {
  return fetched(path, options, json<T>);
}
