import type { Kind } from '../../rules/model/contacts.ts';
import type { Cell, Facing } from '../../rules/model/space.ts';

export type Marker = Readonly<{
  id: string;
  kind: Kind;
  at: Cell;
  label: string;
  facing?: Facing | null;
  own?: boolean;
  /** The colour of an `own` marker, on a chart that shows several crews. */
  tint?: string;
  cloaked?: boolean;
  /** An unknown object that is seen to be a nebula. */
  cloud?: boolean;
  /** Not on the radar now. */
  dimmed?: boolean;
  /** A second line under the label, such as when it was last seen. */
  caption?: string;
  selected?: boolean;
  /** Named to a screen reader only, to leave the cells around it clear. */
  unlabelled?: boolean;
}>;

/** Every cell within `reach` of `at`. */
export type Area = Readonly<{ at: Cell; reach: number }>;
/** So many pixels along the chart's right and bottom edges. */
export type Edges = Readonly<{ right: number; bottom: number }>;
/** Something that lies over those edges, and the cells that it should not hide, the most important first. */
export type Cover = Edges & Readonly<{ clearOf: readonly Cell[] }>;
export type Hazard = Area & Readonly<{ id: string; type: 'nebula' | 'mine' | 'leader' | 'search' | 'laterSearch' }>;

export type Trail = Readonly<{ id: string; cells: readonly Cell[] }>;
export type Pin = Readonly<{ id: string; at: Cell; text: string; later?: boolean }>;
/** It plays once, when its `id` first appears. `damage` is written where it lands. */
export type Shot = Readonly<{ id: string; from: Cell; to: Cell; damage?: number }>;

/** What is drawn under the markers. */
export type Overlays = Readonly<{
  radar?: Area | null;
  lit?: readonly Cell[];
  /** Cells with a figure written in them; `strength` runs from 0 to 1. */
  figures?: readonly Readonly<{ at: Cell; text: string; strength: number }>[];
  course?: Readonly<{ from: Cell; to: Cell; refused?: boolean }> | null;
  /** The start, then the end of each leg. */
  route?: readonly Cell[];
  tracks?: readonly Trail[];
  /** Where something could be by now. */
  rings?: readonly (Area & Readonly<{ id: string }>)[];
  /** A nebula's cloud, or the cells in which a mine goes off, the radio places a leader or a crew must search. */
  hazards?: readonly Hazard[];
  notes?: readonly Pin[];
  /** Places to make for, now or `later`. */
  goals?: readonly Pin[];
  /** The line of a shot that is only planned. */
  aim?: Readonly<{ from: Cell; to: Cell }> | null;
  volleys?: readonly Shot[];
  picked?: Cell | null;
}>;
