import type { ReactNode } from 'react';
import { Live } from '@/league/live';

interface EmbedProps {
  slug: string;
  kicker: string;
  title: string;
  /** The table's page on this site. */
  path: string;
  children: ReactNode;
}

/** A table by itself, for a frame in another site. */
export function Embed({ slug, kicker, title, path, children }: EmbedProps): ReactNode {
  return (
    <main className="embed stack-s">
      <Live slug={slug} />
      <div className="brief-head">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <bdi className="kicker">{kicker}</bdi>
      </div>
      {children}
      <a className="small soft" href={path} target="_blank" rel="noopener">
        Results and fixtures on Throwdown
      </a>
    </main>
  );
}
