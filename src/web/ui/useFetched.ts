import { useEffect, useState } from 'react';
import { type Answer, request } from './http.ts';
import { useLanguage } from './language.ts';

type Options = Readonly<{
  token?: string;
  body?: unknown;
  everyMs?: number;
}>;

const RETRY_MS = 1500;

/** Null until the first answer. It asks again while the server is out of reach, and `everyMs` while it says yes. */
export function useFetched<T>(path: string, { token, body, everyMs }: Options): Answer<T> | null {
  const language = useLanguage();
  const [answer, setAnswer] = useState<Answer<T> | null>(null);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const heard = await request<T>(path, { token, body, language });
      if (!wanted) return;
      const passing = !heard.ok && (heard.error.code === 'offline' || heard.error.code === 'tooFast');
      setAnswer((last) => (passing && last?.ok ? last : heard));
      const wait = passing ? RETRY_MS : heard.ok && everyMs;
      if (wait) timer = setTimeout(() => void ask(), wait);
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token, body, everyMs, language]);

  return answer;
}
