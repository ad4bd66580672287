import { asPlayer } from '@throwdown/access';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { Matches, seatIdsIn } from '@throwdown/matches';
import { type Match, throwOf } from '@throwdown/referee';
import { undeclaredCommand as command, type Platform, undeclaredQuery as query } from '@throwdown/runtime';
import { makeMove, otherMoves, readMove } from './moves';
import { DEAD_LINK } from '../recipients/preference-commands';
import { noteContact } from '../recipients/recipients';
import { findGrant, type MatchTurn, type Grant } from '../recipients/tokens';
import { isOpen, openTurn } from './turns';

export interface ThrowLink extends Pick<MatchTurn, 'matchId' | 'round'> {
  readonly playerId: string;
  readonly leagueId: string;
  readonly open: boolean;
  readonly choices: readonly string[];
  readonly challenged: string | null;
  readonly commitment: string | null;
}

interface Followed {
  readonly grant: Grant;
  readonly turn: MatchTurn;
  readonly match: Match;
  readonly seatId: string;
  readonly open: boolean;
}

async function follow(platform: Platform, token: string): Promise<Followed | null> {
  const grant = await findGrant(platform, 'REPLY', [token.trim().toLowerCase()]);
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
export const ThrowLinkByToken = query(async (platform, token: string): Promise<ThrowLink | null> => {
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
  async (
    platform,
    { token, choice }: { token: string; choice: string },
    { idempotency },
  ): Promise<Result<object>> => {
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
    });
    if (!made.ok) return made;
    await noteContact(platform.db, grant.recipient, 'ACCEPTED');
    return ok(made.value);
  },
);
