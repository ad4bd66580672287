import type { Context } from '@throwdown/graphql';
import { Leagues } from '../leagues';

/** The public address of a league's page, or of a path below it. */
export async function leagueLink({ link, require }: Context, leagueId: string, path = ''): Promise<string> {
  return link(`/leagues/${(await require(Leagues, leagueId, 'league')).slug}${path}`);
}
