/** The longest texts that the server takes, in characters. Kept apart from the schemas so pages can read them. */
export const LONGEST = {
  id: 100,
  name: 60,
  shipName: 24,
  player: 30,
  title: 30,
  speech: 500,
  note: 80,
  prose: 4000,
} as const;

export const MOST_SCENARIO_BYTES = 1024 * 1024;
export const TURN_SECONDS = { least: 5, most: 3600 } as const;

/** No 0, 1, I, L or O, which are misread from a screen across a room. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

export const MOST_SEATS = 100;

/** What the generator can be asked for. */
export const WISHES = { crews: { least: 2, most: 12 }, minutes: { least: 10, most: 600 } } as const;

/** What an evening can be planned for. */
export const PARTY = {
  people: { least: 1, most: 120 },
  rooms: { least: 1, most: 24 },
  minutes: { least: 20, most: 600 },
} as const;

/** How often the server pings a page. */
export const PING_MS = 2000;

/** What one season can hold. */
export const SEASON = { games: 100, crews: 100 } as const;
