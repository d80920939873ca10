import type { Text } from './text.ts';
import type { Prices, QuirkType } from './contacts.ts';
import type { Control, StandingOrder, Strength } from './control.ts';
import type { Mission } from '../missions/goals.ts';
import type { Limits, Power } from './power.ts';
import type { ClassName, Race } from './tuning.ts';
import type { Cell, Facing } from './space.ts';

/** R9: what a ready-made unknown object does. Without one, the scenario's events or the Master say. */
export type Quirk = Readonly<
  | { type: 'mine'; damage: number; radius: number }
  | { type: 'wormhole'; exit: Cell }
  | { type: 'nebula' | 'beacon'; radius: number }
  | { type: 'derelict'; energy: number }
  | { type: 'artefact'; item: Text }
  | { type: 'creature'; drain: number; radius: number; speed: number }
> &
  Readonly<{ type: QuirkType }>;

/** What a scenario or the Master says of a new thing. The rest takes its usual value. */
export type PlacedSetup = Readonly<{ name?: Text; at: Cell; nature?: Text; life?: Text; cargo?: readonly Text[] }>;

export type ShipSetup = PlacedSetup &
  Readonly<{
    control?: Control;
    strength?: Strength;
    orders?: StandingOrder;
    voice?: Voice;
    model?: Text;
    class?: ClassName;
    race?: Race;
    skill?: number;
    facing?: Facing;
    hull?: number;
    energy?: number;
    limits?: Partial<Limits>;
    power?: Partial<Power>;
    mission?: Mission;
  }>;

export type BodySetup = PlacedSetup &
  Readonly<
    | {
        kind: 'planet';
        charted?: boolean;
        richness?: number;
        landingDamage?: number;
        reserves?: number;
        berths?: number;
      }
    | ({ kind: 'station'; charted?: boolean } & Partial<Prices>)
    | { kind: 'wreck'; energy?: number }
    | { kind: 'unknown'; quirk?: Quirk; berths?: number }
  >;

/** `about` lists, with commas between them, the words or phrases that call for it. */
type Answer = Readonly<{ about: Text; say: Text }>;

/** A place that a ship tells of for `price` energy, which may be 0. With `about`, it waits to be asked. */
export type Lore<Place> = Readonly<{ place: Place; price: number; about?: Text; say?: Text }>;

/** What one of the Master's ships says on the radio, and what it knows. `Place` names a thing. */
export type Voice<Place = string> = Readonly<{
  /** How to play it, for the Master. */
  notes?: Text;
  greeting?: Text;
  /** For a crew that has fired on it or cheated it, in place of all the rest. */
  angry?: Text;
  farewell?: Text;
  /** Said in turn, when no answer fits. */
  lines?: readonly Text[];
  answers?: readonly Answer[];
  knows?: readonly Lore<Place>[];
}>;
