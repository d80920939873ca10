import type { ReactElement } from 'react';

export type BridgeProps = Readonly<{
  token: string;
  /** With the Master's token: the ship to follow. */
  ship?: string;
  /** Whether the Master flies that ship, or only looks. */
  helm?: boolean;
}>;

/** A crew's bridge. It fills its parent, which must have a height. */
export function Bridge({ ship }: BridgeProps): ReactElement {
  return <div className="bridge" data-ship={ship} />;
}
