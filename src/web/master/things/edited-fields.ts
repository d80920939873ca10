// While the Master edits a thing, play goes on. These find the edited fields that it has changed meanwhile.

/** A value for each field of the form, as JSON. A power or a limit is a field of its own: `power.radar`. */
export type FieldValues = Readonly<Record<string, string>>;

function isGroup(key: string): key is 'power' | 'limits' {
  return key === 'power' || key === 'limits';
}

export function fieldValues(values: object): FieldValues {
  const fields = Object.entries(values).flatMap(([key, value]: [string, unknown]): [string, unknown][] =>
    isGroup(key) && value ? Object.entries(value).map(([part, figure]) => [`${key}.${part}`, figure]) : [[key, value]],
  );
  return Object.fromEntries(fields.map(([field, value]) => [field, JSON.stringify(value)]));
}

/** The fields of `edits` that are no longer as they were `seen`, nor already as they are wanted. */
export function overtakenFields(edits: FieldValues, seen: FieldValues, now: FieldValues): string[] {
  return Object.keys(edits).filter((field) => now[field] !== seen[field] && now[field] !== edits[field]);
}

export function withoutFields<Edits extends object>(edits: Edits, fields: readonly string[]): Partial<Edits> {
  const kept = Object.entries(edits).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    if (!isGroup(key) || !value) return fields.includes(key) ? [] : [[key, value]];
    const parts = Object.entries(value).filter(([part]) => !fields.includes(`${key}.${part}`));
    return parts.length > 0 ? [[key, Object.fromEntries(parts)]] : [];
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- entries are only left out, which a partial allows
  return Object.fromEntries(kept) as Partial<Edits>;
}
