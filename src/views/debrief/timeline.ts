import { memoize } from '../../rules/model/memoize.ts';

/** A value that changes now and then: each step holds from its frame until the next step's. */
export type Timeline<Value> = readonly (readonly [frame: number, value: Value])[];

/** How many steps have been taken by `frame`. */
export function stepsBy(timeline: Timeline<unknown>, frame: number): number {
  return timeline.findLastIndex(([since]) => since <= frame) + 1;
}

export function valueAt<Value>(timeline: Timeline<Value>, frame: number): Value | null {
  return timeline[stepsBy(timeline, frame) - 1]?.[1] ?? null;
}

/** `latest` is the very object that was last noted, at frame `noted`. */
type Track<Value> = { readonly steps: [number, Value | null][]; latest: Value | null; noted: number };

/** Builds a timeline for each id, out of what is there at each frame. What has gone becomes null. */
export class Timelines<Value extends object> {
  readonly #tracks = new Map<string, Track<Value>>();

  note(frame: number, present: Iterable<readonly [id: string, value: Value]>): void {
    for (const [id, value] of present) {
      const track = this.#tracks.get(id);
      if (track) advance(track, frame, value);
      else this.#tracks.set(id, { steps: [[frame, value]], latest: value, noted: frame });
    }
    for (const track of this.#tracks.values()) if (track.noted !== frame) advance(track, frame, null);
  }

  list(): Readonly<{ id: string; timeline: Timeline<Value | null> }>[] {
    return [...this.#tracks].map(([id, { steps }]) => ({ id, timeline: steps }));
  }
}

/** Crews share most of their charts, so one value is compared many times. */
const written = memoize((value: object) => ({ json: JSON.stringify(value) }));

function advance<Value extends object>(track: Track<Value>, frame: number, value: Value | null): void {
  const { latest } = track;
  const same = value === latest || (value && latest && written(value).json === written(latest).json);
  if (!same) track.steps.push([frame, value]);
  track.latest = value;
  track.noted = frame;
}
