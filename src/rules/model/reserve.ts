/** T9: a crew's reserve is counted in `parts` of its clock, so that it suits a clock of any length. */
export const RESERVE = { parts: 6, atFirst: 3, most: 6, draw: 2, perSeal: 1 } as const;

/** T9: the share of its clock that a crew always has at the call. */
export const LEAST_SHARE = 1 / 3;
