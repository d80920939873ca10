// From format 1, which Plancia 0.1.0 wrote. Lists in its patches were replaced whole whenever their length changed.
import { withStoredPatch } from '../patches.ts';
import type { Migration } from './migration.ts';

export const toFormat2: Migration = {
  withPatch: withStoredPatch,
  withNews: (ship: Readonly<{ uncarried: readonly object[] }>, change) => ({
    ...ship,
    uncarried: ship.uncarried.map(change),
  }),
  steps: {},
};
