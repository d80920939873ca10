import type { Bilingual } from '../../rules/model/text.ts';
import type { callings } from '../../words/texts/generator/callings.ts';
import type { Aim, ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import type { plots } from '../../words/texts/generator/plots.ts';
import type { Balance } from './balance.ts';
import type { Sector } from './sector.ts';

/** A part of the scenario's YAML. */
export type Written = Readonly<Record<string, unknown>>;

/** One of the file's `events`. Its `effects` are written as `then`, which in code would pass for a promise. */
export type Cued = Readonly<{
  when: Written;
  by?: string;
  times?: 'each' | 'always';
  effects: Written | readonly Written[];
}>;

/** One step of a mission, and its line in the briefing. */
export type Step = Readonly<{ goal: Written; line: Bilingual }>;

/** A secret role, which each game deals to some ship. Its id is its calling. */
export type Role = Readonly<{
  id: keyof typeof callings;
  aim: Aim;
  errands: readonly ErrandKind[];
  /** The sign of a port that is drawn for it: 0 is its own, and any four numbers running give four ports. */
  port: (n: number) => string;
  /** Likewise, a cell of open space, about as far out as the ports. */
  mark: (n: number) => string;
  /** The sign of the middle of the area that it must search. */
  spot: string;
}>;

/** What a plot has to work with. */
export type Stage = Sector &
  Balance &
  Readonly<{
    roles: readonly Role[];
    /** The invented name in the title. */
    word: string;
    /** The item that wins the game. */
    prize: Bilingual;
  }>;

/** What a plot adds to the file. */
export type Parts = Readonly<{
  /** A last errand that every crew must run, if the plot turns on one. */
  task?: Step;
  /** The effects that bring the prize into play, when the first crew has run its errands. */
  opening: readonly Written[];
  /** Where the crews are told to look for it. */
  near?: string;
  /** The effects of the plot's own twist. */
  twist: readonly Written[];
  draws?: readonly Written[];
  ships?: readonly Written[];
  things?: readonly Written[];
  events?: readonly Cued[];
  epilogue?: readonly Written[];
}>;

export type Plot = Readonly<{
  /** Also the key of its wording. */
  id: keyof typeof plots;
  picture: string;
  /** The id of the planet for every mission that ends in orbit. Without one, each role has its own port. */
  bound?: string;
  /** If they are not the usual ones: the aims that roles share, and one that only the first role has. */
  aims?: Readonly<{ shared: readonly Aim[]; first?: Aim }>;
  /** For a plot that favours the prize's first bearer: the last step takes a turn more. */
  longerStay?: boolean;
  leastCrews?: number;
  parts: (stage: Stage) => Parts;
}>;
