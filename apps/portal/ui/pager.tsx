import type { ReactNode } from 'react';
import { withSearch } from './address';
import { Link } from './link';

interface PagerProps {
  path: string;
  /** The page's query string, whose `after` is the cursor. */
  search: Record<string, string | undefined>;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** The id of the list, when it is far down its page. */
  anchor?: string;
}

export function Pager({ path, search, pageInfo, anchor }: PagerProps): ReactNode {
  if (!search.after && !pageInfo.hasNextPage) return null;
  const from = (after: string | null): string =>
    withSearch(path, { ...search, after }) + (anchor ? `#${anchor}` : '');
  return (
    <nav className="row" aria-label="Pages">
      {search.after && (
        <Link className="button quiet" href={from(null)}>
          First page
        </Link>
      )}
      {pageInfo.hasNextPage && (
        <Link className="button" rel="next" href={from(pageInfo.endCursor)}>
          Next page
        </Link>
      )}
    </nav>
  );
}
