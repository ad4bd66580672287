import type { Context, Maybe } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import { currentRound, throwOf } from '@throwdown/referee';
import type { LoadedMatch } from '../matches';

/**
 * Whether the viewer made this sealed throw, with a token that may play. An organizer can copy a claim link or
 * merge two players, so neither shows a choice that was made before, or one that the real player goes on to make
 * by mail. A link is shown none, since mail can be forwarded: its player is not among the caller's `players`.
 */
async function isOwnThrow(
  { leagueId, state }: LoadedMatch,
  playerId: string,
  context: Context,
): Promise<boolean> {
  const { players, scopes } = await context.caller();
  if (players.get(leagueId) !== playerId || !scopes.includes('PLAY')) return false;
  const claimedAt = (await context.load(Players, playerId))?.claimedAt;
  const { sealedAt = 0, withoutAccount } = state.sealed.get(playerId) ?? {};
  return !claimedAt || (claimedAt.getTime() < sealedAt && !withoutAccount);
}

type Secret = Maybe<string> | (() => Promise<Maybe<string>>);

export interface ThrowView {
  readonly matchId: string;
  readonly round: number;
  readonly playerId: string;
  readonly commitment: Maybe<string>;
  readonly choice: Secret;
  readonly salt: Secret;
}

/** A throw as the API shows it. The choice and salt of a sealed one are null to all but its owner. */
export function throwView(match: LoadedMatch, round: number, playerId: string, context: Context): ThrowView {
  const { state } = match;
  const { choice, salt, commitment } = throwOf(state, round, playerId, null) ?? {};
  const known = { matchId: match.id, round, playerId, commitment };
  if (round !== currentRound(state)) return { ...known, choice, salt };
  const secret = (part: 'choice' | 'salt') => async (): Promise<string | null | undefined> => {
    const viewerId = (await isOwnThrow(match, playerId, context)) ? playerId : null;
    return throwOf(state, round, playerId, viewerId)?.[part];
  };
  return { ...known, choice: secret('choice'), salt: secret('salt') };
}
