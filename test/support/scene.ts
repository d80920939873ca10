import { parse, stringify } from 'yaml';

/** Keys of a scenario, or the same in YAML without the braces: `at: E5, hull: 3`. */
type Keys = object | string;

/** By id, or in YAML without the brackets: `{ id: a, at: E5 }, { id: b, at: F5 }`. */
type Entries = Record<string, Keys> | string;

/**
 * How every test describes a game: in the words of a scenario file, as docs/scenarios.md has them. Ships are in turn
 * order, and a ship's `goal` is short for a mission with no briefing.
 */
export type Scene = {
  title?: unknown;
  map?: { width: number; height: number };
  table?: object;
  tuning?: object;
  broadcast?: object;
  ships?: Entries;
  things?: Entries;
  /** Each in YAML. */
  events?: string | string[];
};

const keysOf = (keys: Keys) => (typeof keys === 'string' ? parse(`{ ${keys} }`) : keys);

function listOf(entries: Entries = {}) {
  if (typeof entries === 'string') return parse(`[${entries}]`);
  return Object.entries(entries).map(([id, keys]) => ({ id, ...keysOf(keys) }));
}

/** A later entry adds its keys to an earlier one of the same id. */
function merged(layers: (Entries | undefined)[]) {
  const byId = new Map();
  for (const { goal, ...entry } of layers.flatMap((layer) => listOf(layer))) {
    byId.set(entry.id, { ...byId.get(entry.id), ...entry, ...(goal && { mission: { goal: keysOf(goal) } }) });
  }
  return [...byId.values()];
}

/** The scenario that these scenes make, each changing and adding to those before it. */
export function documentOf(...scenes: Scene[]) {
  const joined = (key: 'table' | 'tuning') => Object.assign({}, ...scenes.map((scene) => scene[key]));
  return {
    format: 1,
    title: 'A case',
    map: { width: 26, height: 26 },
    ...Object.assign({}, ...scenes),
    table: joined('table'),
    tuning: joined('tuning'),
    ships: merged(scenes.map(({ ships }) => ships)),
    things: merged(scenes.map(({ things }) => things)),
    events: scenes.flatMap(({ events = [] }) => events).flatMap((events) => parse(`[${events}]`)),
  };
}

/** The same as a file's text, which a table, a server and a browser test all take. */
export function scenarioOf(...scenes: Scene[]) {
  return stringify(documentOf(...scenes), { aliasDuplicateObjects: false });
}
