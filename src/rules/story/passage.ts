import type { Text } from '../model/text.ts';

/** A mission was completed; none was; none was, and a crew won on points; nobody won at all. */
export const OUTCOMES = ['mission', 'unfinished', 'points', 'nobody'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A paragraph of the epilogue, which is told if all that it asks is so. `after` and `unless` are ids of beats. */
export type Passage = Readonly<{ text: Text; ending?: Outcome; winner?: string; after?: string; unless?: string }>;
