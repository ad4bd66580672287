import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonCountQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { nextMonday } from '@/season/days';
import { loadCandidates } from '@/set-up/load';
import { SeasonGuide } from '@/set-up/season-guide';
import { SignUpStart } from '@/set-up/sign-up-start';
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
  const start = { league, name: `Season ${seasons.totalCount + 1}`, startDate: nextMonday(league.timeZone) };
  if (candidates.length < 2)
    return (
      <>
        <PageHead title="Set up a season" />
        <Empty title="A season needs two players">
          <Link href={`/leagues/${slug}/organize/roster/import`}>Import a roster</Link>, for which a list of
          names is enough. Or set the season up here, and let people sign up by a link.
        </Empty>
        <SignUpStart {...start} />
      </>
    );
  return (
    <>
      <PageHead
        title="Set up a season"
        deck="Three steps, all filled in for you. Change what you like, then see the calendar before anything is saved."
      />
      <SeasonGuide {...start} candidates={candidates} />
    </>
  );
}
