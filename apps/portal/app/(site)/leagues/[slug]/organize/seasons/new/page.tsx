import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonCountQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { nextMonday } from '@/season/days';
import { loadCandidates } from '@/set-up/load';
import { SeasonGuide } from '@/set-up/season-guide';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead } from '@/ui/page';

export const metadata = privatePage('Set up a season');

export default async function NewSeason({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  const { slug } = league;
  const candidates = await loadCandidates(slug);
  const { seasons } = found((await query(SeasonCountQuery, { slug })).league);
  return (
    <>
      <PageHead
        title="Set up a season"
        deck="Three steps, all filled in for you. Change what you like, then see the calendar before anything is saved."
      />
      {candidates.length >= 2 ? (
        <SeasonGuide
          league={league}
          candidates={candidates}
          name={`Season ${seasons.totalCount + 1}`}
          startDate={nextMonday(league.timeZone)}
        />
      ) : (
        <Empty title="A season needs two players">
          <Link href={`/leagues/${slug}/organize/roster/import`}>Import a roster</Link> first. A list of names
          is enough.
        </Empty>
      )}
    </>
  );
}
