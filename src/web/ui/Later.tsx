import { type ReactNode, useDeferredValue } from 'react';

/** Drawn just after the rest of the page, which a slow device then shows sooner. For parts with a place kept for them. */
export function Later({ children }: Readonly<{ children: ReactNode }>): ReactNode {
  return useDeferredValue(true, false) && children;
}
