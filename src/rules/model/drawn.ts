import type { Text } from './text.ts';

/** What the scenario left to chance, as it fell out in this game. For the Master's eyes. */
export type Drawn = Readonly<{
  roles: readonly Readonly<{ id: string; name: Text; ship: string }>[];
  draws: readonly Readonly<{ name: Text; result: Text }>[];
}>;
