import { NO_LEAGUE } from '@throwdown/access';
import { query } from '@throwdown/runtime';
import { findLeague, findLeagueByInvite } from '../leagues';
import { findPlayersByClaim } from '../claims/claims';
import { admissionOf, findOwnPlace } from './joining';

export interface Invitation {
  readonly leagueId: string;
  readonly leagueName: string;
  readonly leagueSlug: string;
  readonly walkIns: boolean;
  readonly archived: boolean;
  readonly playerId: string | null;
  readonly playerName: string | null;
}

/** What an invite code or a claim link's token leads to. Its holder is told this much even of a private league. */
export const InvitationByCode = query(NO_LEAGUE, async ({ db }, code: string): Promise<Invitation | null> => {
  const [player] = await findPlayersByClaim(db, [code]);
  const league = await (player ? findLeague(db, player.leagueId) : findLeagueByInvite(db, code));
  if (!league || league.purgeAt) return null;
  const { id: leagueId, name: leagueName, slug: leagueSlug, walkIns } = league;
  return {
    leagueId,
    leagueName,
    leagueSlug,
    walkIns,
    archived: league.archivedAt !== null,
    playerId: player?.id ?? null,
    playerName: player?.name ?? null,
  };
});

/** For the holder of an invitation, about themselves. */
export const OwnAdmission = query(
  NO_LEAGUE,
  ({ db }, asker: { leagueId: string; accountId: string | null }) =>
    admissionOf(db, asker.leagueId, asker.accountId),
);

/** Likewise: the name of the player whom joining would make them. */
export const OwnRosterName = query(
  NO_LEAGUE,
  async ({ db }, asker: { leagueId: string; accountId: string | null }) =>
    (await findOwnPlace(db, asker.leagueId, asker.accountId))?.name ?? null,
);
