import { remember, tagOf, useRemembered } from './storage.ts';

function keyOf(token: string): string {
  return `viewscreen.${tagOf(token)}`;
}

/** Makes this device its seat's viewscreen, or a bridge again. */
export function setViewscreen(token: string, on: boolean): void {
  remember(keyOf(token), on ? 'yes' : '');
}

export function useIsViewscreen(token: string): boolean {
  return useRemembered(keyOf(token))[0] !== '';
}
