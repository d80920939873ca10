import { useEffect, useState } from 'react';
import { type Answer, type Problem, request } from './http.ts';
import { useLanguage } from './language.ts';

type Options = Readonly<{
  token?: string;
  body?: unknown;
  everyMs?: number;
  patienceMs?: number;
}>;

const RETRY_MS = 1500;

/** Whether the trouble goes away by itself, so that it is worth asking again. */
export function isPassing(code: Problem['code']): boolean {
  return code === 'offline' || code === 'tooFast';
}

/** Null until the first answer. It asks again while the server is out of reach, and `everyMs` while it says yes. */
export function useFetched<T>(path: string, { token, body, everyMs, patienceMs }: Options): Answer<T> | null {
  const language = useLanguage();
  const [answer, setAnswer] = useState<Answer<T> | null>(null);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const heard = await request<T>(path, { token, body, language, patienceMs });
      if (!wanted) return;
      const passing = !heard.ok && isPassing(heard.error.code);
      setAnswer((last) => (passing && last?.ok ? last : heard));
      const wait = passing ? RETRY_MS : heard.ok && everyMs;
      if (wait) timer = setTimeout(() => void ask(), wait);
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token, body, everyMs, patienceMs, language]);

  return answer;
}
