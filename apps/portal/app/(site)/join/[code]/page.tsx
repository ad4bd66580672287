import { ActionButton } from '@/ui/forms/action-button';
import { Notice } from '@/ui/page';
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { VerifyForm } from '@/account/account-forms';
import { JoinForm, OwnPlaceForm, Waiting, WalkInForm } from '@/account/join-forms';
import { AskForm } from '@/account/league-forms';
import { Newcomer } from '@/account/newcomer';
import { ArchivedLeague, SpentLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import {
  InvitationQuery,
  InvitedSignUpQuery,
  InvitingLeagueQuery,
  JoinRequestWithdrawMutation,
  ViewerQuery,
} from '@/generated/graphql';
import { signUpIdIn } from '@/tournament/paths';
import { WantedPlace } from '@/tournament/wanted-place';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { describePage, privatePage } from '@/ui/metadata';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  const { invitation } = await query(InvitationQuery, { code: (await params).code });
  const title = `Join ${invitation?.leagueName ?? 'a league'}`;
  return { ...describePage(title, 'You are invited to play.'), ...privatePage(title) };
}

export default async function JoinPage(props: RouteProps<'code'>): Promise<ReactNode> {
  const { code } = await props.params;
  const [{ invitation }, { viewer, signInMethods }] = await Promise.all([
    query(InvitationQuery, { code }),
    query(ViewerQuery, {}),
  ]);
  const search = await readSearch(props);
  if (!invitation) return <SpentLink next={search.next} />;
  if (invitation.playerName) redirect(withSearch(`/claim/${code}`, { next: search.next }));
  const { leagueName, leagueSlug: slug, admission, asked, rosterName, walkIns } = invitation;
  const next = localPath(search.next, `/leagues/${slug}`);
  if (admission === 'JOINED') redirect(next);
  if (invitation.archived) return <ArchivedLeague name={leagueName} />;
  const { league } = await query(InvitingLeagueQuery, { slug });
  const about = league
    ? (league.description ?? `${count(league.players.totalCount, 'player')} so far.`)
    : 'It is a private league.';
  const seasonId = signUpIdIn(next);
  const signUpName = seasonId && (await query(InvitedSignUpQuery, { code, seasonId })).invitation?.signUpName;
  const path = withSearch(`/join/${code}`, { next: search.next });
  const needsAccount = !viewer || (viewer.isWalkIn && !walkIns);
  const mayConfirm = viewer?.email && !viewer.emailVerified && signInMethods.mailedLink;

  function wayIn(): ReactNode {
    if (admission === 'BANNED')
      return (
        <Notice tone="bad">An organizer has banned you from this league. Only they can lift the ban.</Notice>
      );
    if (!viewer && walkIns && !search.account) {
      const signIn = withSearch('/sign-in', { next: path });
      return (
        <>
          <WalkInForm
            inviteCode={code}
            signIn={signIn}
            byApproval={admission === 'BY_APPROVAL'}
            action={signUpName ? 'Sign up' : 'Play'}
          />
          <p className="small soft">
            Or <Link href={signIn}>use your account</Link>, or{' '}
            <Link href={withSearch(`/join/${code}`, { ...search, account: 'yes' })}>create one</Link>.
          </p>
        </>
      );
    }
    if (needsAccount)
      return <Newcomer invitation={code} path={path} name={viewer?.name} afterConfirming={path} />;
    if (rosterName && admission === 'OPEN' && !asked) {
      return (
        <>
          <OwnPlaceForm inviteCode={code} next={next} rosterName={rosterName} />
          <details>
            <summary>Not you?</summary>
            <AskForm inviteCode={code} name={viewer.name} onRoster={false} />
          </details>
        </>
      );
    }
    if (asked) {
      return (
        <>
          <Waiting />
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
      );
    }
    if (admission === 'BY_APPROVAL') return <AskForm inviteCode={code} name={viewer.name} />;
    return (
      <JoinForm inviteCode={code} name={viewer.name} next={next}>
        {mayConfirm && (
          <>
            <p>Or, if they entered you as {viewer.email}, confirm that address and nobody needs to answer.</p>
            <VerifyForm next={path} />
          </>
        )}
      </JoinForm>
    );
  }

  return (
    <Ticket
      kicker={signUpName ? 'Sign up for' : 'You are invited to'}
      title={<bdi>{signUpName || leagueName}</bdi>}
      deck={
        signUpName ? (
          <>
            It is run by <bdi>{leagueName}</bdi>, which you also join.
          </>
        ) : (
          <bdi>{about}</bdi>
        )
      }
    >
      {signUpName && (
        <WantedPlace
          seasonId={seasonId}
          inviteCode={code}
          signedIn={viewer !== null}
          mayJoin={admission === 'OPEN' && !needsAccount && !rosterName && !asked}
        />
      )}
      {admission === 'BY_APPROVAL' && !asked && <p>An organizer approves each newcomer.</p>}
      {wayIn()}
    </Ticket>
  );
}
