import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { decideMatch, matchStream, NO_SUCH_MATCH } from '@throwdown/matches';
import { command, type LeagueFinder } from '@throwdown/runtime';
import { offerStream } from './offer';
import { NOT_HOST } from './offer-commands';

/** The host of an open game owns its match, which has the offer's id. */
const ofHostedMatch: LeagueFinder<{ readonly matchId: string }> = {
  missing: NO_SUCH_MATCH,
  async find({ log }, { matchId }) {
    const leagueId = await log.leagueOf(matchStream, matchId);
    if (leagueId === null) return null;
    const [offer] = await log.load(offerStream, [matchId]);
    return { leagueId, ownerId: offer?.state?.hostId, notOwner: NOT_HOST };
  },
};

/** The host may be playing, so they cannot close a round at a stroke: they start a countdown that everyone sees. */
export const MoveOn = command(
  'OWNER',
  ofHostedMatch,
  ({ log }, { matchId, round }: Schema.MatchMoveOnInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const offer = await unit.load(offerStream, matchId);
      if (offer?.opponentId !== null)
        return refuse('NOT_AN_OPEN_GAME', 'Only an open game has a host to move it on.', 'matchId');
      const decided = await decideMatch(unit, matchId, {
        type: 'CountDown',
        round,
        byAccountId: caller.accountId,
      });
      return decided.ok ? ok({ matchId }) : decided;
    }),
);
