/** What a kit is for. With `rooms`, each room gets the pages for `phones` or for `paper`, as it plays. */
export const KIT_PURPOSES = ['rooms', 'phones', 'paper', 'doors', 'master', 'all'] as const;
export type KitPurpose = (typeof KIT_PURPOSES)[number];
export type RoomPurpose = Exclude<KitPurpose, 'rooms' | 'master'>;

/** By default all of it, for every room. `room` is a ship's id. */
export type KitChoice = Readonly<{ for?: KitPurpose; room?: string }>;

/** GET /api/print/progress (Master): the rooms of the kit that is being made, with the Master's pages as one more. */
export type KitProgress = Readonly<{ done: number; of: number }>;

/** Null if the room gets no page. */
export function roomPurpose(purpose: KitPurpose, isOnPaper: boolean): RoomPurpose | null {
  if (purpose === 'rooms') return isOnPaper ? 'paper' : 'phones';
  return purpose === 'master' ? null : purpose;
}

export function hasJoinPage(purpose: KitPurpose, isOnPaper: boolean): boolean {
  return purpose === 'all' || roomPurpose(purpose, isOnPaper) === 'phones';
}

/** One room's kit never has them. */
export function hasMastersPages({ for: purpose = 'all', room }: KitChoice): boolean {
  return purpose === 'master' || (purpose === 'all' && room === undefined);
}
