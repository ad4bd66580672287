import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import { MatchPageQuery, type MatchFragment } from '@/generated/graphql';
import { readSearch, type RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { describePage } from '@/ui/metadata';
import { remainingOf } from './grid-tools';
import { matchName, report } from './wording';

export async function loadMatch(props: RouteProps<'id'>): Promise<MatchFragment> {
  const { id } = await props.params;
  const { after, show, q } = await readSearch(props);
  const match = found(
    (await query(MatchPageQuery, { id, after, remaining: remainingOf(show), search: q })).match,
  );
  // A duel's board needs both of its rows, whatever the address asks for.
  return GAMES[match.game].twoPlayers ? found((await query(MatchPageQuery, { id })).match) : match;
}

export async function generateMetadata(props: RouteProps<'id'>): Promise<Metadata> {
  const match = await loadMatch(props);
  const page = describePage(`${matchName(match)} · ${match.league.name}`, report(match));
  // A tab in the background shows whose turn it is.
  return match.viewerSeat?.toMove ? { ...page, title: `Your move · ${matchName(match)}` } : page;
}
