import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { LeagueRulesQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { Written } from '@/noticeboard/written';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { Empty, PageHead } from '@/ui/page';
import { Time } from '@/ui/time';

export const generateMetadata = leagueMetadata('League rules', 'What its organizers ask of its players.');

export default async function LeagueRulesPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug, viewerIsOrganizer, archivedAt } = await loadLeague((await params).slug);
  const { rules } = found((await query(LeagueRulesQuery, { slug })).league);
  const games = <Link href="/rules">The rules of the games</Link>;
  return (
    <>
      <PageHead title="League rules">
        {viewerIsOrganizer && !archivedAt && (
          <Link className="button quiet" href={`/leagues/${slug}/organize/pages#rules`}>
            {rules ? 'Edit them' : 'Write some'}
          </Link>
        )}
      </PageHead>
      {rules ? (
        <>
          <Written html={rules.html} />
          <p className="small soft">
            Last changed on <Time at={rules.editedAt} show="date" />. {games} are the same in every league.
          </p>
        </>
      ) : (
        <Empty title="This league has no rules of its own">{games} still hold.</Empty>
      )}
    </>
  );
}
