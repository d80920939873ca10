/** Far more than any real chain of draws or conditions, and far less than the stack holds. */
const MOST_DEPTH = 50;

/** Answers that depend on one another, each worked out once. */
export class WorkedOut<T> {
  readonly #known = new Map<string, Readonly<{ answer: T }>>();
  readonly #pending = new Set<string>();

  /** `circular` answers for whatever turns out to depend on itself. */
  get(key: string, work: () => T, circular: () => T): T {
    const known = this.#known.get(key);
    if (known) return known.answer;
    if (this.#pending.has(key) || this.#pending.size > MOST_DEPTH) return circular();
    this.#pending.add(key);
    const answer = work();
    this.#pending.delete(key);
    this.#known.set(key, { answer });
    return answer;
  }
}
