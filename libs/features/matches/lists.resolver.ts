import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  badInput,
  type Connection,
  type Context,
  type PageArgs,
  pageOf,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import { HOUR } from '@throwdown/kernel';
import type { League, Player } from '@throwdown/leagues';
import { isOver, isToMove, type Match } from '@throwdown/referee';
import { MatchCounts, type MatchFilter, MatchPages, SeatsInPlay } from './lists/lists';
import { type LoadedMatch, Matches } from './matches';

const MAX_IDLE_HOURS = 24 * 366;

type ListArgs = PageArgs & Omit<MatchFilter, 'leagueId'>;

async function listMatches(
  context: Context,
  { first, after, ...filter }: PageArgs & MatchFilter,
): Promise<Connection<LoadedMatch>> {
  const page = readPage({ first, after }, 'number', 'number');
  const rows = await context.load(MatchPages, { ...filter, ...page });
  const matches = await Promise.all(rows.map(({ matchId }) => context.load(Matches, matchId)));
  const keys = new Map(rows.map(({ matchId, time, position }) => [matchId, [time, position]]));
  return toConnection(
    matches.filter((match) => match !== null),
    page,
    ({ id }) => keys.get(id) ?? [],
    () => context.load(MatchCounts, filter),
  );
}

/** The list only names the candidates. The log says how they stand, so a match leaves as soon as its throw is in. */
async function viewersMatches(
  context: Context,
  args: PageArgs,
  wanted: (match: Match, playerId: string) => boolean,
): Promise<Connection<LoadedMatch>> {
  const page = readPage(args, 'number', 'number', 'string');
  const seats = await context.query(SeatsInPlay, [...(await context.caller()).players.values()]);
  const matches = await Promise.all(
    seats.map(async ({ matchId, playerId }) => {
      const match = await context.load(Matches, matchId);
      return match && wanted(match.state, playerId) ? [match] : [];
    }),
  );
  const deadline = ({ state }: LoadedMatch): number => state.deadline ?? Number.MAX_SAFE_INTEGER;
  const sorted = matches
    .flat()
    .sort(
      (a, b) => deadline(a) - deadline(b) || a.state.startedAt - b.state.startedAt || (a.id < b.id ? -1 : 1),
    );
  return pageOf(sorted, page, (match) => [deadline(match), match.state.startedAt, match.id]);
}

@Resolver('League')
export class LeagueMatchesResolver {
  @ResolveField()
  matches({ id }: League, args: ListArgs, context: Context): Promise<Connection<LoadedMatch>> {
    return listMatches(context, { ...args, leagueId: id });
  }

  @ResolveField()
  stalledMatches(
    { id }: League,
    { idleHours, ...args }: PageArgs & { idleHours: number },
    context: Context,
  ): Promise<Connection<LoadedMatch>> {
    if (idleHours < 0 || idleHours > MAX_IDLE_HOURS)
      throw badInput(`idleHours must be from 0 to ${MAX_IDLE_HOURS}.`);
    const idleSince = context.platform.clock.now() - idleHours * HOUR;
    return listMatches(context, { ...args, leagueId: id, status: 'IN_PLAY', idleSince });
  }

  @ResolveField()
  appeals({ id }: League, args: PageArgs, context: Context): Promise<Connection<LoadedMatch>> {
    return listMatches(context, { ...args, leagueId: id, dispute: 'APPEAL' });
  }

  @ResolveField()
  refereeCases({ id }: League, args: PageArgs, context: Context): Promise<Connection<LoadedMatch>> {
    return listMatches(context, { ...args, leagueId: id, dispute: 'REFEREE' });
  }
}

@Resolver('Player')
export class PlayerMatchesResolver {
  @ResolveField()
  matches({ id, leagueId }: Player, args: ListArgs, context: Context): Promise<Connection<LoadedMatch>> {
    return listMatches(context, { ...args, leagueId, playerId: id });
  }
}

@Resolver('Viewer')
export class ViewerMatchesResolver {
  @ResolveField()
  moves(_: unknown, args: PageArgs, context: Context): Promise<Connection<LoadedMatch>> {
    const now = context.platform.clock.now();
    return viewersMatches(context, args, (match, playerId) => isToMove(match, playerId, now));
  }

  @ResolveField()
  matchesInPlay(_: unknown, args: PageArgs, context: Context): Promise<Connection<LoadedMatch>> {
    return viewersMatches(
      context,
      args,
      (match, playerId) => !isOver(match) && !match.eliminations.has(playerId),
    );
  }
}
