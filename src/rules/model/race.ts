import type { Text } from './text.ts';
import type { RaceName } from './tuning.ts';

/** R5: a ship's builders, a shipped race or an author's own. Null where only their skill is known. */
export type Race = RaceName | Readonly<{ name: Text }> | null;
