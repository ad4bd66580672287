import type { ReactNode } from 'react';
import { Link } from './link';

interface PageHeadProps {
  kicker?: ReactNode;
  title: ReactNode;
  deck?: ReactNode;
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHead({ kicker, title, deck, children }: PageHeadProps): ReactNode {
  return (
    <header className="page-head">
      <div className="stack-s">
        {kicker && <p className="kicker">{kicker}</p>}
        <h1>{title}</h1>
        {deck && <p className="deck">{deck}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </header>
  );
}

interface SectionProps {
  title: ReactNode;
  id?: string;
  /** A link or a note beside the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, id, aside, children }: SectionProps): ReactNode {
  return (
    <section className="stack" id={id}>
      <div className="section-head">
        <h2>{title}</h2>
        {aside && <div className="small soft">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

/** Stands in for an empty list. Its children say what to do next. */
export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty stack-s">
      <strong>{title}</strong>
      <div className="soft small">{children}</div>
    </div>
  );
}

export function Notice({ tone, children }: { tone?: 'good' | 'bad'; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Badge({
  tone,
  children,
}: {
  tone?: 'live' | 'good' | 'bad';
  children: ReactNode;
}): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Stats({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface Tab {
  href: string;
  label: ReactNode;
  current: boolean;
}

/** Views of one page. Each is a link, so it can be shared and works without JavaScript. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} scroll={false} aria-current={tab.current ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}

/** Labelled facts, less those with no value. */
export function FactList({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
