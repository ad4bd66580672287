import type { ReactNode } from 'react';
import { ClaimForm } from '@/account/league-forms';
import { Newcomer } from '@/account/newcomer';
import { ArchivedLeague, SpentLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitationQuery, ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, type RouteProps, withSearch } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Claim your player');

export default async function ClaimPage(props: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params;
  const { next } = await readSearch(props);
  const [{ invitation }, { viewer }] = await Promise.all([
    query(InvitationQuery, { code: token }),
    query(ViewerQuery, {}),
  ]);
  if (!invitation?.playerName) return <SpentLink />;
  const { leagueName, leagueSlug, playerName } = invitation;
  if (invitation.archived) return <ArchivedLeague name={leagueName} />;
  return (
    <Ticket
      kicker="Claim your player"
      title={`Are you ${isolate(playerName)}?`}
      deck={`Take over this player in ${isolate(leagueName)}, with all their results and ratings.`}
    >
      {viewer && !viewer.isWalkIn ? (
        <>
          <p className="small soft">You are signed in as {viewer.email}.</p>
          <ClaimForm token={token} slug={leagueSlug} next={localPath(next, '')} />
        </>
      ) : (
        <Newcomer invitation={token} path={withSearch(`/claim/${token}`, { next })} name={playerName} />
      )}
    </Ticket>
  );
}
