import type { ReactNode } from 'react';
import { withSearch } from './address';
import { Link } from './link';

interface PagerProps {
  path: string;
  /** The page's query string, whose `after` is the cursor. */
  search: Record<string, string | undefined>;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export function Pager({ path, search, pageInfo }: PagerProps): ReactNode {
  if (!search.after && !pageInfo.hasNextPage) return null;
  return (
    <nav className="row" aria-label="Pages">
      {search.after && (
        <Link className="button quiet" href={withSearch(path, { ...search, after: null })}>
          First page
        </Link>
      )}
      {pageInfo.hasNextPage && (
        <Link className="button" rel="next" href={withSearch(path, { ...search, after: pageInfo.endCursor })}>
          Next page
        </Link>
      )}
    </nav>
  );
}
