/** What the rules have answered in the test that is running, as `refusal staleTurn` or `news moved`. */
export const met = new Set<string>();
