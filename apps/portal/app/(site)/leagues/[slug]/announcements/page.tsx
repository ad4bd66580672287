import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { AnnouncementsQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { AnnouncementBody } from '@/noticeboard/announcement';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const generateMetadata = leagueMetadata('Announcements', 'News from the organizers.');

export default async function AnnouncementsPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const { slug } = league;
  const search = await readSearch(props);
  const { nodes, pageInfo } = found(
    (await query(AnnouncementsQuery, { slug, after: search.after })).league,
  ).announcements;
  const path = `/leagues/${slug}/announcements`;
  return (
    <>
      <PageHead title="Announcements">
        {league.viewerIsOrganizer && !league.archivedAt && (
          <Link className="button primary" href={`/leagues/${slug}/organize/pages`}>
            Write one
          </Link>
        )}
      </PageHead>
      {nodes.length === 0 && (
        <Empty title="Nothing has been announced">
          <Link href={`/leagues/${slug}`}>See what is on</Link>.
        </Empty>
      )}
      {nodes.map((announcement) => (
        <Section
          key={announcement.id}
          title={
            <Link href={`${path}/${announcement.id}`}>
              <bdi>{announcement.title}</bdi>
            </Link>
          }
        >
          <AnnouncementBody league={league} announcement={announcement} />
        </Section>
      ))}
      <Pager path={path} search={search} pageInfo={pageInfo} />
    </>
  );
}
