/** How often each thing has turned up, by kind and name: `news go`, `refusal staleTurn`, `outlet view`. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(key: string, times = 1): void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + times);
  }

  has(key: string): boolean {
    return this.#counts.has(key);
  }

  /** Commonest first. */
  #of(kind: string): string[] {
    return [...this.#counts]
      .filter(([key]) => key.startsWith(`${kind} `))
      .toSorted((a, b) => b[1] - a[1])
      .map(([key, count]) => `${key.slice(kind.length + 1)} ${count}`);
  }

  toString(): string {
    const kinds = (kind: string) => `Kinds of ${kind}: ${this.#of(kind).length} (rarest: ${this.#of(kind).at(-1)})`;
    return [
      `Played: ${this.#of('played').join(', ')}`,
      `Pairs by length: ${this.#of('length').join(', ')}`,
      `Comparisons: ${this.#of('outlet').join(', ')}`,
      ...['command', 'Master’s command', 'news', 'refusal', 'goal', 'quirk', 'cue', 'effect'].map(kinds),
    ].join('\n');
  }
}
