import type { ReactNode } from 'react';
import { ClaimForm } from '@/account/league-forms';
import { Newcomer, SpentLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitationQuery, ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, type RouteProps, withSearch } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';
import { playerPath } from '@/ui/player-link';

export const metadata = privatePage('Claim your player');

export default async function ClaimPage(props: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params;
  const { next } = await readSearch(props);
  const [{ invitation }, { viewer }] = await Promise.all([
    query(InvitationQuery, { code: token }),
    query(ViewerQuery, {}),
  ]);
  if (!invitation?.player) return <SpentLink />;
  const { league, player } = invitation;
  return (
    <Ticket
      kicker="Claim your player"
      title={`Are you ${isolate(player.name)}?`}
      deck={`Take over this player in ${isolate(league.name)}, with all their results and ratings.`}
    >
      {viewer ? (
        <>
          <p className="small soft">You are signed in as {viewer.email}.</p>
          <ClaimForm token={token} next={localPath(next, playerPath(league.slug, player.id))} />
        </>
      ) : (
        <Newcomer invitation={token} path={withSearch(`/claim/${token}`, { next })} name={player.name} />
      )}
    </Ticket>
  );
}
