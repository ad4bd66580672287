import type { Context } from '@throwdown/graphql';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { type Reader, viewerAsReader } from '../reader';
import { type Roster, Rosters, type Standing, standingIn, type Team } from './teams';

/** A team, with what its viewer is to it. */
export interface TeamView {
  readonly team: Roster;
  readonly match: LoadedMatch;
  readonly reader: Reader | null;
  readonly standing: Standing;
}

export async function viewOf(context: Context, { id, matchId }: Team): Promise<TeamView> {
  const [team, match] = await Promise.all([context.load(Rosters, id), context.load(Matches, matchId)]);
  if (!team || !match) throw new Error(`Team ${id} has lost its game.`);
  const reader = await viewerAsReader(context, match);
  return { team, match, reader, standing: standingIn(team, match.state, reader) };
}
