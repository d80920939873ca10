import { useEffect, useState } from 'react';
import type { DeskSheet } from '../../order-line/sheet.ts';
import { request } from '../client/http.ts';
import { useLanguage } from '../client/language.ts';
import type { Phase, Standing } from './standing.ts';

/**
 * `firstUpTo` is the `upTo` with which the sheet was first shown in this phase, and `wasSealed` is whether the
 * crew has had a sealed order in it.
 */
type Shown = DeskSheet & Readonly<{ phase: Phase; firstUpTo: number | null; wasSealed: boolean }>;

const RETRY_MS = 1000;

export function sheetQuery({ ship, phase }: Pick<Standing, 'ship' | 'phase'>): Record<string, string> {
  return { ship, ahead: String(phase === 'call') };
}

/** The crew's sheet, fetched afresh whenever the game or the crew's log (`heard` lines long) changes. */
export function useSheet(token: string, { ship, phase, viewAt }: Standing, heard: number): Shown | null {
  const language = useLanguage();
  const [shown, setShown] = useState<Shown | null>(null);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const query = new URLSearchParams(sheetQuery({ ship, phase }));
      const answer = await request<DeskSheet>(`/api/sheet?${query}`, { token, language });
      if (!wanted) return;
      if (!answer.ok) timer = setTimeout(() => void ask(), RETRY_MS);
      else
        setShown((last) => ({
          ...answer.value,
          phase,
          firstUpTo: last?.phase === phase ? last.firstUpTo : answer.value.upTo,
          wasSealed: answer.value.sealed || (last?.phase === phase && last.wasSealed),
        }));
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `viewAt` and `heard` say when it has changed
  }, [token, ship, phase, language, viewAt, heard]);

  return shown;
}
