import { cloudEventType, decodePosition } from '@throwdown/event-log';
import { badInput } from '@throwdown/graphql';
import type { Platform } from '@throwdown/runtime';
import { GraphQLError } from 'graphql';
import type { Selection } from './events';

export interface Filters {
  readonly types?: readonly string[] | null;
  readonly matchId?: string | null;
}

/** A misspelt type is refused: it would otherwise look like a quiet league. */
export function readFilters(
  { features }: Platform,
  leagueId: string,
  { types, matchId }: Filters,
): Selection {
  const known = features.flatMap(({ events = {} }) => Object.keys(events));
  const named = types?.map((type) => {
    const found = known.find((name) => cloudEventType(name) === type);
    if (found) return found;
    throw badInput(`${JSON.stringify(type)} is not a type of event. One is throwdown.round.closed.v1.`);
  });
  return { leagueId, types: named, matchId };
}

export function readPosition({ log }: Platform, leagueId: string, after: string): number {
  const position = decodePosition(after);
  if (position?.leagueId !== leagueId) throw badInput('after is not a position in this league.');
  if (position.epoch === log.epoch) return position.position;
  throw new GraphQLError(
    'The site was restored from a backup since this position. Read the feed from its start.',
    {
      extensions: { code: 'STALE_POSITION' },
    },
  );
}
