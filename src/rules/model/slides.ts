/** The briefing that the Master gives before the game, in the order shown. A table is shown those that apply to it. */
export const SLIDES = [
  'rooms',
  'mission',
  'crew',
  'turn',
  'paper',
  'radar',
  'power',
  'energy',
  'combat',
  'radio',
  'seals',
  'brisk',
  'launch',
] as const;
export type Slide = (typeof SLIDES)[number];

/** How many of the crews play on paper. */
export type PaperShare = 'none' | 'some' | 'all';
