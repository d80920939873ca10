/** The drawings that a scenario can have. The last three suit any story. */
export const PICTURES = [
  'beacon',
  'duel',
  'liner',
  'convoy',
  'stranger',
  'race',
  'whales',
  'worlds',
  'outpost',
  'nebula',
] as const;
export type Picture = (typeof PICTURES)[number];

/** From those who need the gentlest game. A scenario that suits one of them suits those after it too. */
export const PLAYERS = ['children', 'newcomers', 'experienced'] as const;
export type Players = (typeof PLAYERS)[number];

export const EVENING_PARTS = ['joining', 'briefing', 'practice', 'game', 'debrief', 'interval', 'secondGame'] as const;
export type Slot = Readonly<{ part: (typeof EVENING_PARTS)[number]; minutes: number }>;

/** `sizes` are the people in each room, in the rooms' order, and `minutes` all the time that they have. */
export type EveningPlan = Readonly<{ sizes: readonly number[]; minutes: number; timetable: readonly Slot[] }>;

/** What the host knows a game by. No crew is sent any of it. */
export type Occasion = Readonly<{
  name: string | null;
  /** When people are expected, in epoch milliseconds. */
  startsAt: number | null;
  picture: Picture;
  plan: EveningPlan | null;
}>;

/** For a scenario that names none. The same title always has the same one. */
export function pictureFor(title: string): Picture {
  const plain = PICTURES.slice(-3);
  const sum = Array.from(title).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return plain[sum % plain.length] ?? 'worlds';
}

/** From the start of the evening to that of the slot at `place`; by default, to its end. */
export function minutesBefore(timetable: readonly Slot[], place = timetable.length): number {
  return timetable.slice(0, place).reduce((sum, { minutes }) => sum + minutes, 0);
}
