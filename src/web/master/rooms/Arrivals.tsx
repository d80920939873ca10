import { useEffect, useRef } from 'react';
import { toast } from '../../ui/Toasts.tsx';
import { useConsole } from '../context.ts';

/** Says who comes aboard once the lobby, which shows it, has gone. Any officer may have given them the code. */
export function Arrivals(): null {
  const { view, log } = useConsole();
  const seenUpTo = useRef(log.at(-1)?.n ?? -1);
  const hasBegun = view.status !== 'lobby';
  useEffect(() => {
    const joins = log.filter(({ n, type }) => n > seenUpTo.current && type === 'joined');
    if (hasBegun) for (const { text } of joins) toast(text);
    seenUpTo.current = log.at(-1)?.n ?? -1;
  }, [log, hasBegun]);
  return null;
}
