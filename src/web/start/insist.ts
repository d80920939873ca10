import type { Rescue } from './guard/rescue.ts';

/** For code and phrases: `Rescue` says how it goes on trying. An exported debrief has all of them in its one file. */
export const insistOn: Rescue['fetch'] = (load, signal) => window.rescue?.fetch(load, signal) ?? load();
