import type { Text } from './text.ts';

/** `about` lists, with commas between them, the words or phrases that call for it. */
type Answer = Readonly<{ about: Text; say: Text }>;

/** A place that a ship tells of for `price` energy, which may be 0. With `about`, it waits to be asked. */
export type Lore<Place> = Readonly<{ place: Place; price: number; about?: Text; say?: Text }>;

/** What one of the Master's ships says on the radio, and what it knows. `Place` names a thing. */
export type Voice<Place = string> = Readonly<{
  greeting?: Text;
  /** For a crew that has fired on it or cheated it, in place of all the rest. */
  angry?: Text;
  farewell?: Text;
  /** Said in turn, when no answer fits. */
  lines?: readonly Text[];
  answers?: readonly Answer[];
  knows?: readonly Lore<Place>[];
}>;
