import { decodePosition } from '@throwdown/event-log';
import { badInput, type Context } from '@throwdown/graphql';
import { GraphQLError } from 'graphql';
import { EventTypes, type Selection } from './events';

interface Filters {
  readonly types?: readonly string[] | null;
  readonly matchId?: string | null;
}

/** A misspelt type is refused: it would otherwise look like a quiet league. */
export async function readFilters(
  { load }: Context,
  leagueId: string,
  { types, matchId }: Filters,
): Promise<Selection> {
  const named = types?.map(async (type) => {
    const found = await load(EventTypes, type);
    if (found) return found;
    throw badInput(`${JSON.stringify(type)} is not a type of event. One is throwdown.round.closed.v1.`);
  });
  return { leagueId, types: named && (await Promise.all(named)), matchId };
}

export function readPosition(epoch: string, leagueId: string, after: string): number {
  const position = decodePosition(after);
  if (position?.leagueId !== leagueId) throw badInput('after is not a position in this league.');
  if (position.epoch === epoch) return position.position;
  throw new GraphQLError(
    'The site was restored from a backup since this position. Read the feed from its start.',
    {
      extensions: { code: 'STALE_POSITION' },
    },
  );
}
