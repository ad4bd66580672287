import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { JoinForm } from '@/account/league-forms';
import { Newcomer, SpentLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitationQuery, ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { describePage, privatePage } from '@/ui/metadata';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  const { invitation } = await query(InvitationQuery, { code: (await params).code });
  const title = `Join ${invitation?.league.name ?? 'a league'}`;
  return { ...describePage(title, 'You are invited to play.'), ...privatePage(title) };
}

export default async function JoinPage(props: RouteProps<'code'>): Promise<ReactNode> {
  const { code } = await props.params;
  const [{ invitation }, { viewer }] = await Promise.all([
    query(InvitationQuery, { code }),
    query(ViewerQuery, {}),
  ]);
  const search = await readSearch(props);
  if (!invitation) return <SpentLink next={search.next} />;
  if (invitation.player) redirect(withSearch(`/claim/${code}`, { next: search.next }));
  const { league } = invitation;
  const next = localPath(search.next, `/leagues/${league.slug}`);
  if (league.viewerPlayer) redirect(next);
  return (
    <Ticket
      kicker="You are invited to"
      title={<bdi>{league.name}</bdi>}
      deck={<bdi>{league.description ?? `${count(league.players.totalCount, 'player')} so far.`}</bdi>}
    >
      {viewer ? (
        <JoinForm inviteCode={code} name={viewer.name} next={next} />
      ) : (
        <Newcomer invitation={code} path={withSearch(`/join/${code}`, { next: search.next })} />
      )}
    </Ticket>
  );
}
