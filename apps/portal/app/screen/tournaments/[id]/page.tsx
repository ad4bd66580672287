import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import {
  InvitedSignUpQuery,
  type SeasonFragment,
  SeasonQuery,
  SignUpPageQuery,
  WallStageQuery,
} from '@/generated/graphql';
import { isShownAsBracket } from '@/season/formats';
import { isShownAsTournament, tournamentPath } from '@/tournament/paths';
import { TournamentWall } from '@/tournament/wall/tournament-wall';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

const NAMES_SHOWN = 128;

async function loadTournament({ params }: RouteProps<'id'>): Promise<SeasonFragment> {
  const { season } = await query(SeasonQuery, await params);
  return found(season && isShownAsTournament(season) ? season : null);
}

export async function generateMetadata(props: RouteProps<'id'>): Promise<Metadata> {
  return privatePage((await loadTournament(props)).name);
}

/** A projector at which no organizer is signed in is given the invite code in its address. */
async function invitePathBy(
  code: string | undefined,
  seasonId: string,
  slug: string,
): Promise<string | null> {
  const invitation = code ? (await query(InvitedSignUpQuery, { code, seasonId })).invitation : null;
  return code && invitation?.leagueSlug === slug ? `/join/${encodeURIComponent(code)}/${seasonId}` : null;
}

export default async function TournamentScreen(props: RouteProps<'id'>): Promise<ReactNode> {
  const { id, name, league, stages } = await loadTournament(props);
  const outline = found(stages[0]);
  const variables = { id, first: NAMES_SHOWN };
  const [{ season }, { stage }] = await Promise.all([
    query(SignUpPageQuery, { ...variables, playerId: '' }),
    query(WallStageQuery, { id: outline.id, tabular: !isShownAsBracket(outline) }),
  ]);
  const { inviteUrl, ...signUp } = found(season?.signUp);
  const invitePath = inviteUrl
    ? new URL(inviteUrl).pathname
    : await invitePathBy((await readSearch(props)).invite, id, league.slug);
  return (
    <TournamentWall
      key={id}
      name={name}
      leagueName={league.name}
      variables={variables}
      signUp={signUp}
      stage={found(stage)}
      renderedAt={Date.now()}
      url={await siteUrl(tournamentPath(league.slug, id))}
      inviteUrl={invitePath && (await siteUrl(invitePath))}
    />
  );
}
