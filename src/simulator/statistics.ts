/** A share of the games, with its 95% confidence interval. */
export type Share = Readonly<{ share: number; low: number; high: number }>;

const Z = 1.96;

/** Wilson's score interval, which stays honest for shares near 0 and 1. */
export function wilson(hits: number, tries: number): Share {
  const share = hits / tries;
  const centre = (hits + Z ** 2 / 2) / (tries + Z ** 2);
  const half = (Z * Math.sqrt(hits * (1 - share) + Z ** 2 / 4)) / (tries + Z ** 2);
  return { share, low: hits === 0 ? 0 : centre - half, high: hits === tries ? 1 : centre + half };
}

/** By nearest rank, so it is always one of the values; 0 if there are none. */
export function quantile(values: readonly number[], part: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(part * values.length) - 1)] ?? 0;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
