import { createContext, use } from 'react';
import type { Path } from '../../scenario/faults.ts';
import type { Setting } from './grammar/starters.ts';
import type { Tool } from './map/tools.ts';
import type { Subject } from './subjects.ts';
import type { Change } from './text/changes.ts';
import type { PlacedFault } from './text/reading.ts';
import type { Sampling } from './text/sample.ts';

/** What the next tap on the map is for: to place something new, or to fill in a field. */
export type Errand = Readonly<{ tool: Tool } | { path: Path; label: string; takesThings: boolean }>;

/** Changes, and the author's work that they take out, in words. */
type Revision = Readonly<{ changes: readonly Change[]; dropped: readonly string[] }>;

/** What every part of the editor works with. */
export type Bench = Setting &
  Readonly<{
    faults: readonly PlacedFault[];
    subject: Subject;
    errand: Errand | null;
    sampling: Sampling;
    setSampling: (sampling: Sampling) => void;
    /** Changes made while `typing` in one field are one step to undo. */
    change: (changes: readonly Change[], typing?: Path) => void;
    /**
     * A change that says what it drops. Picks in a row from the menu at `picking` are one step, and each starts from
     * what was there before the first, so that passing over a wrong one costs nothing.
     */
    revise: (revision: (setting: Setting) => Revision, picking?: Path) => void;
    select: (subject: Subject) => void;
    /** Opens the form that holds a path, and puts the keyboard on its field. */
    show: (path: Path) => void;
    setErrand: (errand: Errand | null) => void;
  }>;

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = use(BenchContext);
  if (!bench) throw new Error('A part of the editor stands outside its workbench');
  return bench;
}
