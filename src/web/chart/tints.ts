/** Told apart on a dark projector, and none of them the red of the call. */
const TINTS = ['#ffbe4d', '#5fb8ff', '#ff8fd0', '#b6f05a', '#b9a2ff', '#4fe8d2', '#ff9d6b', '#f5f09a'];

/** The colour of the crew at this place in a list of crews. */
export function tintOf(index: number): string | undefined {
  return index < 0 ? undefined : TINTS[index % TINTS.length];
}
