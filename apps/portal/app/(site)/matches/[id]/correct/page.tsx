import { forbidden } from 'next/navigation';
import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { loadMatch } from '@/match/load';
import { matchName, report } from '@/match/wording';
import { CorrectRecord, CorrectResult, VoidMatch } from '@/officiate/correction-forms';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const metadata = privatePage('Correct a match');

const WAYS = { result: 'Change the result', record: 'Fix a throw', void: 'Void it' };
type Way = keyof typeof WAYS;

function waysOf({ status, game, mode }: MatchFragment): Way[] {
  const open: Record<Way, boolean> = {
    result: status === 'FINISHED' && GAMES[game].twoPlayers,
    record: status !== 'VOID' && (mode === 'SCOREKEEPER' || mode === 'IMPORTED'),
    void: status !== 'VOID',
  };
  return (Object.keys(open) as Way[]).filter((way) => open[way]);
}

export default async function CorrectPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const { match } = await loadMatch(props);
  if (!match.viewerCanOfficiate) forbidden();
  const search = await readSearch(props);
  const ways = waysOf(match);
  const way = ways.find((each) => each === search.way) ?? ways[0];
  const path = `/matches/${match.id}/correct`;
  return (
    <>
      <LeagueBar slug={match.league.slug} />
      <PageHead kicker="Correction" title={<bdi>{matchName(match)}</bdi>} deck={report(match)}>
        <Link className="button quiet small" href={`/matches/${match.id}`}>
          Back to the match
        </Link>
      </PageHead>
      <div className="stack measure">
        <Tabs
          label="Correction"
          tabs={ways.map((each) => ({
            href: withSearch(path, { way: each }),
            label: WAYS[each],
            current: each === way,
          }))}
        />
        {way === 'result' && <CorrectResult match={match} />}
        {way === 'record' && (
          <>
            <Pager path={path} search={search} pageInfo={match.grid.pageInfo} />
            <CorrectRecord key={search.after} match={match} />
          </>
        )}
        {way === 'void' && <VoidMatch matchId={match.id} />}
      </div>
    </>
  );
}
