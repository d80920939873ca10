import type { ReactElement } from 'react';

const MOST_SEGMENTS = 24;

/** `drafted` is what `value` would become. The segments between the two are marked as to come or to go. */
type Props = Readonly<{ value: number; of: number; drafted?: number }>;

/** `value` lit segments out of `of`, or one smooth bar where they would be too many to count. */
export function Bar({ value, of, drafted = value }: Props): ReactElement {
  return (
    <span className="bar" aria-hidden="true">
      {of > MOST_SEGMENTS ? (
        <>
          <i data-lit style={{ flexGrow: value }} />
          <i style={{ flexGrow: Math.max(0, of - value) }} />
        </>
      ) : (
        Array.from({ length: of }, (_, i) => (
          <i key={i} data-lit={i < value || undefined} data-drafted={i < value !== i < drafted || undefined} />
        ))
      )}
    </span>
  );
}
