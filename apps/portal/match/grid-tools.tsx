import type { ReactNode } from 'react';
import type { MatchFragment, MatchPageQueryVariables } from '@/generated/graphql';
import { SearchBox } from '@/league/search-box';
import { withSearch } from '@/ui/address';
import { count } from '@/ui/format';
import { Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

/** A field that fits on a screen or two needs no ways into it. */
const SHORT_GRID = 30;

const FILTERS = [
  { show: undefined, label: 'Everyone', remaining: undefined },
  { show: 'in', label: 'Still in', remaining: true },
  { show: 'out', label: 'Out', remaining: false },
];

function remainingOf(show: string | undefined): boolean | undefined {
  return FILTERS.find((filter) => filter.show === show)?.remaining;
}

/** The rows that an address asks for. */
export function gridOf({
  after,
  show,
  q,
}: Record<string, string | undefined>): Omit<MatchPageQueryVariables, 'id'> {
  return { after, remaining: remainingOf(show), search: q };
}

export function GridTools({
  match,
  path,
  search,
}: {
  match: MatchFragment;
  /** The page that the grid is on. */
  path: string;
  search: Record<string, string | undefined>;
}): ReactNode {
  if (match.playerCount <= SHORT_GRID) return null;
  const { playerCount, remainingCount } = match;
  const sizeOf = (remaining?: boolean): number =>
    remaining === undefined ? playerCount : remaining ? remainingCount : playerCount - remainingCount;
  return (
    <div className="row spread" id="grid">
      <Tabs
        label="Rows of the grid"
        tabs={FILTERS.map(({ show, label, remaining }) => ({
          href: `${withSearch(path, { show })}#grid`,
          label: `${label} ${sizeOf(remaining).toLocaleString('en')}`,
          current: !search.q && remaining === remainingOf(search.show),
        }))}
      />
      <SearchBox action={path} label="Find a player" value={search.q} />
      {search.q && <p role="status">{count(match.grid.totalCount, 'player')} found</p>}
      <Pager path={path} search={search} pageInfo={match.grid.pageInfo} anchor="grid" />
    </div>
  );
}
