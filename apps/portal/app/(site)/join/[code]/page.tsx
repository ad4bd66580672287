import { ActionButton } from '@/ui/action-button';
import { Notice } from '@/ui/page';
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AskForm, JoinForm } from '@/account/league-forms';
import { Newcomer, SpentLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import {
  InvitationQuery,
  InvitingLeagueQuery,
  JoinRequestWithdrawMutation,
  ViewerQuery,
} from '@/generated/graphql';
import { RefreshOnNotice } from '@/notifications/refresh-on-notice';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { describePage, privatePage } from '@/ui/metadata';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  const { invitation } = await query(InvitationQuery, { code: (await params).code });
  const title = `Join ${invitation?.leagueName ?? 'a league'}`;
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
  if (invitation.playerName) redirect(withSearch(`/claim/${code}`, { next: search.next }));
  const { leagueName, leagueSlug: slug, admission, asked } = invitation;
  const next = localPath(search.next, `/leagues/${slug}`);
  if (admission === 'JOINED') redirect(next);
  const { league } = await query(InvitingLeagueQuery, { slug });
  const about = league
    ? (league.description ?? `${count(league.players.totalCount, 'player')} so far.`)
    : 'It is a private league.';
  return (
    <Ticket kicker="You are invited to" title={<bdi>{leagueName}</bdi>} deck={<bdi>{about}</bdi>}>
      {admission === 'BY_APPROVAL' && !asked && <p>An organizer approves each newcomer.</p>}
      {!viewer ? (
        <Newcomer invitation={code} path={withSearch(`/join/${code}`, { next: search.next })} />
      ) : admission === 'BANNED' ? (
        <Notice tone="bad">An organizer has banned you from this league. Only they can lift the ban.</Notice>
      ) : admission === 'OPEN' ? (
        <JoinForm inviteCode={code} name={viewer.name} next={next} />
      ) : asked ? (
        <>
          <RefreshOnNotice />
          <Notice tone="good">You have asked to join. You will be told when an organizer answers.</Notice>
          <div className="row">
            <ActionButton
              mutation={JoinRequestWithdrawMutation}
              input={{ inviteCode: code }}
              look="quiet small"
            >
              Take the request back
            </ActionButton>
          </div>
        </>
      ) : (
        <AskForm inviteCode={code} name={viewer.name} />
      )}
    </Ticket>
  );
}
