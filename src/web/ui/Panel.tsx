import { type ReactElement, type ReactNode, useId } from 'react';

type Props = Readonly<{ title: string; aside?: ReactNode; className?: string; children: ReactNode }>;

/** A region named by its title; `aside` sits at the title's right. */
export function Panel({ title, aside, className = '', children }: Props): ReactElement {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id} className="caption">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
