import { asPlayer, LEAGUE_IN_ANSWER } from '@throwdown/access';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { isOpen, Matches, openTurn, seatIdsIn } from '@throwdown/matches';
import { type Match, throwOf } from '@throwdown/referee';
import { command, type LeagueFinder, type Platform, query } from '@throwdown/runtime';
import { grantOfLink } from './link-caller';
import { makeMove, otherMoves, readMove } from './moves';
import { DEAD_LINK } from '../recipients/preference-commands';
import { noteContact } from '../recipients/recipients';
import type { MatchTurn, Grant } from '../recipients/tokens';

interface Followed {
  readonly grant: Grant;
  readonly turn: MatchTurn;
  readonly match: Match;
  readonly seatId: string;
  readonly open: boolean;
}

const ofLink: LeagueFinder<{ token: string }> = {
  find: (platform, { token }) => grantOfLink(platform, token),
  missing: DEAD_LINK,
};

async function follow(platform: Platform, token: string): Promise<Followed | null> {
  const grant = await grantOfLink(platform, token);
  const match = grant?.turn && (await platform.query(Matches, [grant.turn.matchId]))[0]?.state;
  if (!grant?.turn || !match) return null;
  const { turn, playerId } = grant;
  const [seatId = playerId] = await seatIdsIn(platform.db, match, [playerId]);
  // A round may outlive its deadline while the mailbox is drained. That time is not for new throws.
  const inTime = match.deadline === null || platform.clock.now() < match.deadline;
  const open = inTime && isOpen(match, turn) && openTurn(match)?.playerIds.has(seatId) === true;
  return { grant, turn, match, seatId, open };
}

/** It changes nothing, since scanners open links, and never gives the choice, since links get copied. */
export const ThrowLinkByToken = query(LEAGUE_IN_ANSWER, async (platform, token: string) => {
  const followed = await follow(platform, token);
  if (!followed) return null;
  const { grant, turn, match, seatId, open } = followed;
  const throwing = turn.wait === 'THROW';
  return {
    matchId: turn.matchId,
    round: turn.round,
    playerId: grant.playerId,
    leagueId: grant.leagueId,
    open,
    choices: open ? [...(throwing ? match.game.choices : []), ...otherMoves(match, seatId, turn)] : [],
    challenged: turn.wait === 'ANSWER' ? (match.challenge?.text ?? null) : null,
    commitment: throwing ? (throwOf(match, turn.round, seatId, null)?.commitment ?? null) : null,
  };
});

export const SubmitByLink = command(
  'ANYONE',
  ofLink,
  async (platform, { token, choice }: Schema.ThrowLinkSubmitInput, { idempotency, requestId }) => {
    const followed = await follow(platform, token);
    if (!followed) return DEAD_LINK;
    const { grant, turn, match, seatId, open } = followed;
    if (!open)
      return refuse(
        'LINK_CLOSED',
        `This link was for round ${turn.round}, and it is too late for that.`,
        'token',
      );
    const move = readMove(match, seatId, turn, choice);
    if (move === null) {
      const hint =
        turn.wait === 'ANSWER'
          ? `An answer is letters that start with ${match.challenge?.text}.`
          : 'That is not one of the choices.';
      return refuse('INVALID_CHOICE', hint, 'choice');
    }
    const made = await makeMove(platform, turn, move, {
      ...asPlayer(grant.leagueId, grant.playerId),
      idempotency,
      requestId,
    });
    if (!made.ok) return made;
    await noteContact(platform.db, grant.recipient, 'ACCEPTED');
    return ok({ commitment: null, ...made.value });
  },
);
