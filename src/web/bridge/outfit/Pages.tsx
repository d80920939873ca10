import type { ReactElement, ReactNode } from 'react';
import { Choice } from '../../ui/fields.tsx';
import './outfit.css';

type Props<Id> = Readonly<{
  label: string;
  pages: readonly Readonly<{ id: Id; label: string }>[];
  open: Id;
  onOpen: (id: Id) => void;
  aside?: ReactNode;
  /** The open page. */
  children: ReactNode;
}>;

/** A tab that holds several stations, one at a time. With only one, there is nothing to choose. */
export function Pages<Id extends string>({ label, pages, open, onOpen, aside, children }: Props<Id>): ReactElement {
  return (
    <div className="pages">
      {(pages.length > 1 || aside) && (
        <div className="pages-head">
          <Choice hideLabel label={label} value={open} onChange={onOpen} options={pages} />
          {aside}
        </div>
      )}
      {children}
    </div>
  );
}
