import type { ReactNode } from 'react';

/** A titled part of a settings-like page: what it is on the left, its controls on the right. */
export function Section({
  title,
  about,
  children,
}: {
  title: string;
  about: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card section" aria-label={title}>
      <div>
        <h2 className="section-title">{title}</h2>
        <small className="muted">{about}</small>
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}
