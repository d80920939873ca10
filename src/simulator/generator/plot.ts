import type { Bilingual } from '../../rules/model/text.ts';
import type { callings } from '../../words/texts/generator/callings.ts';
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

/** A secret role, which each game deals to some ship. Its id is its calling. */
export type Role = Readonly<{
  id: keyof typeof callings;
  /** The sign of a port that is drawn for it: 0 is its own, and no two numbers give the same one. */
  port: (n: number) => string;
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
  /** The goal of a crew's last errand. Its words may name `role.port(1)`. */
  task: (role: Role) => Written;
  /** The effects that bring the prize into play, when the first crew has done that. */
  opening: readonly Written[];
  /** Where the crews are told to look for it. */
  near?: string;
  /** For a role that ends differently: where, and the last line of its briefing. */
  exception?: Readonly<{ role: Role; bound: string; finale: Bilingual }>;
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
  /** Whether the crews set out together from the middle, or apart from the rim. */
  start: 'middle' | 'rim';
  /** The id of the place where everybody must bring the prize. Without one, each role has its own port. */
  bound?: string;
  leastCrews?: number;
  mostCrews?: number;
  parts: (stage: Stage) => Parts;
}>;
