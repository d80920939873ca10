function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

/** Shares out a width by `parts`. If there is room, no column gets less than its `least`, and the others give way. */
export function columnWidths(width: number, parts: readonly number[], least: readonly number[]): number[] {
  const plain = parts.map((part) => (width * part) / sum(parts));
  const short = plain.findIndex((share, n) => share < (least[n] ?? 0));
  const needed = least[short];
  if (needed === undefined || sum(least) > width) return plain;
  const others = columnWidths(width - needed, parts.toSpliced(short, 1), least.toSpliced(short, 1));
  return others.toSpliced(short, 0, needed);
}
