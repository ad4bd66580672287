import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OneAnnouncementQuery } from '@/generated/graphql';
import { loadLeague } from '@/league/load';
import { AnnouncementBody } from '@/noticeboard/announcement';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

type Props = RouteProps<'slug' | 'id'>;

async function load({ params }: Props): Promise<NonNullable<OneAnnouncementQuery['announcement']>> {
  const { slug, id } = await params;
  const { announcement } = await query(OneAnnouncementQuery, { id });
  return found(announcement?.league.slug === slug ? announcement : null);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, excerpt } = await load(props);
  return describePage(title, excerpt);
}

export default async function AnnouncementPage(props: Props): Promise<ReactNode> {
  const announcement = await load(props);
  const league = await loadLeague(announcement.league.slug);
  return (
    <article className="stack">
      <PageHead
        kicker={<Link href={`/leagues/${league.slug}/announcements`}>Announcements</Link>}
        title={<bdi>{announcement.title}</bdi>}
      />
      <AnnouncementBody league={league} announcement={announcement} />
    </article>
  );
}
