/** A value that changes now and then: each step holds from its frame until the next step's. */
export type Timeline<Value> = readonly (readonly [frame: number, value: Value])[];

/** How many steps have been taken by `frame`. */
export function stepsBy(timeline: Timeline<unknown>, frame: number): number {
  return timeline.findLastIndex(([since]) => since <= frame) + 1;
}

export function valueAt<Value>(timeline: Timeline<Value>, frame: number): Value | null {
  return timeline[stepsBy(timeline, frame) - 1]?.[1] ?? null;
}

/** Builds a timeline for each id, out of what is there at each frame. What has gone becomes null. */
export class Timelines<Value> {
  readonly #steps = new Map<string, [number, Value | null][]>();
  readonly #latest = new Map<string, string>();

  note(frame: number, present: ReadonlyMap<string, Value>): void {
    for (const id of new Set([...this.#steps.keys(), ...present.keys()])) {
      const value = present.get(id) ?? null;
      const written = JSON.stringify(value);
      if (this.#latest.get(id) === written) continue;
      this.#latest.set(id, written);
      const steps = this.#steps.get(id) ?? [];
      steps.push([frame, value]);
      this.#steps.set(id, steps);
    }
  }

  list(): Readonly<{ id: string; timeline: Timeline<Value | null> }>[] {
    return [...this.#steps].map(([id, timeline]) => ({ id, timeline }));
  }
}
