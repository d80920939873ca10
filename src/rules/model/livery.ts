/** None of them is the red of the call. */
export const COLOURS = ['amber', 'sky', 'pink', 'lime', 'violet', 'teal', 'orange', 'ivory'] as const;
export type Colour = (typeof COLOURS)[number];

export const EMBLEMS = [
  'star',
  'moon',
  'bolt',
  'anchor',
  'crown',
  'flame',
  'eye',
  'key',
  'comet',
  'sword',
  'paw',
  'leaf',
] as const;
export type Emblem = (typeof EMBLEMS)[number];

export type Livery = Readonly<{ colour: Colour; emblem: Emblem }>;

/** What a crew may choose for its ship. Whatever is left out stays as it is. */
export type Christening = Partial<Livery> & Readonly<{ name?: string }>;

/** C8: what has been chosen for a crew's ship. A name that is `namedBy` the Master is no longer the crew's to change. */
export type Chosen = Partial<Livery> & Readonly<{ namedBy?: 'crew' | 'master' }>;

type Wearer = Chosen & Readonly<{ number: number }>;

/** A crew that has not chosen takes the one at its own number, or the next of those that are least worn. */
function sharedOut<T extends string>(
  all: readonly [T, ...T[]],
  crews: readonly Wearer[],
  chosenBy: (crew: Wearer) => T | undefined,
): T[] {
  const worn = crews.map(chosenBy);
  const wearers = (one: T): number => worn.filter((other) => other === one).length;
  const own = ({ number }: Wearer): T => all[(number - 1) % all.length] ?? all[0];
  for (const [n, crew] of crews.entries()) if (wearers(own(crew)) === 0) worn[n] ??= own(crew);
  return crews.map(
    (crew, n) => (worn[n] ??= all.reduce((best, one) => (wearers(one) < wearers(best) ? one : best), own(crew))),
  );
}

/** Each crew with its livery, by number. No colour or emblem is worn twice while another is free. */
export function withLiveries<Crew extends Wearer>(crews: readonly Crew[]): (Livery & Readonly<{ crew: Crew }>)[] {
  const inOrder = crews.toSorted((a, b) => a.number - b.number);
  const colours = sharedOut(COLOURS, inOrder, ({ colour }) => colour);
  const emblems = sharedOut(EMBLEMS, inOrder, ({ emblem }) => emblem);
  return inOrder.map((crew, n) => ({ crew, colour: colours[n] ?? COLOURS[0], emblem: emblems[n] ?? EMBLEMS[0] }));
}

/** Those of `all` that a crew cannot have: what rivals have chosen, for as long as any other is left. */
export function takenOf<T>(all: readonly T[], chosen: readonly (T | undefined)[]): T[] {
  const taken = all.filter((one) => chosen.includes(one));
  return taken.length < all.length ? taken : [];
}
