import { Accounts } from '@throwdown/accounts';
import {
  badInput,
  type Connection,
  type Context,
  implement,
  type PageArgs,
  pageOf,
  readPage,
  stalePosition,
  toConnection,
} from '@throwdown/graphql';
import { HOUR } from '@throwdown/kernel';
import { FormerPlayers, Leagues } from '@throwdown/leagues';
import { isOver, isToMove, type Match } from '@throwdown/referee';
import {
  CaseCounts,
  type CaseFilter,
  CasePages,
  MatchCounts,
  type MatchFilter,
  MatchPages,
  SeatsInPlay,
} from './lists';
import { type LoadedMatch, Matches } from '../matches';
import { movesTopic } from './moves';
import { isByChange, needsSifting, type Sieve, SiftedCounts, SiftedPages } from './sifted';

const MAX_IDLE_HOURS = 24 * 366;

type Listing = (
  context: Context,
  args: PageArgs & MatchFilter & CaseFilter,
) => Promise<Connection<LoadedMatch>>;

export function listMatches(context: Context, args: PageArgs & Sieve): Promise<Connection<LoadedMatch>> {
  return needsSifting(args) ? sift(context, args) : list(context, args, MatchPages, MatchCounts);
}

async function sift(
  context: Context,
  { first, after, ...sieve }: PageArgs & Sieve,
): Promise<Connection<LoadedMatch>> {
  const page = readPage({ first, after }, 'string', 'number', 'number');
  // The order of changes is that of the log, which a restore winds back.
  const epoch = isByChange(sieve) ? context.epoch : '';
  if (page.after && page.after[0] !== epoch)
    throw epoch && page.after[0] ? stalePosition() : badInput('after is not a cursor of this list.');
  const rows = await context.load(SiftedPages, { ...sieve, ...page });
  const total = (): Promise<number> => context.load(SiftedCounts, sieve);
  const matches = await Promise.all(rows.map(({ matchId }) => context.require(Matches, matchId, 'match')));
  const keys = new Map(rows.map(({ matchId, key, position }) => [matchId, [epoch, key, position]]));
  return toConnection(matches, page, ({ id }) => keys.get(id) ?? [], total);
}

const listCases: Listing = (context, args) => list(context, args, CasePages, CaseCounts);

async function list(
  context: Context,
  { first, after, ...filter }: PageArgs & MatchFilter & CaseFilter,
  pages: typeof MatchPages | typeof CasePages,
  counts: typeof MatchCounts | typeof CaseCounts,
): Promise<Connection<LoadedMatch>> {
  const page = readPage({ first, after }, 'number', 'number');
  const rows = await context.load(pages, { ...filter, ...page });
  const matches = await Promise.all(rows.map(({ matchId }) => context.load(Matches, matchId)));
  const keys = new Map(rows.map(({ matchId, time, position }) => [matchId, [time, position]]));
  return toConnection(
    matches.filter((match) => match !== null),
    page,
    ({ id }) => keys.get(id) ?? [],
    () => context.load(counts, filter),
  );
}

/** The list only names the candidates. The log says how they stand, so a match leaves as soon as its throw is in. */
async function viewersMatches(
  context: Context,
  { leagueId, ...args }: PageArgs & { readonly leagueId?: string | null },
  wanted: (match: Match, playerId: string) => boolean,
): Promise<Connection<LoadedMatch>> {
  const page = readPage(args, 'number', 'number', 'string');
  const { players } = await context.caller();
  const playerIds = leagueId == null ? [...players.values()] : [players.get(leagueId) ?? []].flat();
  const seats = await Promise.all(playerIds.map((id) => context.load(SeatsInPlay, id)));
  const matches = await Promise.all(
    seats.flat().map(async ({ matchId, playerId }) => {
      const match = await context.load(Matches, matchId);
      if (!match || !wanted(match.state, playerId)) return [];
      return (await context.load(Leagues, match.leagueId))?.archivedAt ? [] : [match];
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

export const listsResolvers = implement('match-lists.graphql', import.meta.url, {
  League: {
    matches: ({ leagueId }, args, context) => listMatches(context, { ...args, leagueId }),
    stalledMatches({ leagueId }, { idleHours, ...args }, context) {
      if (idleHours < 0 || idleHours > MAX_IDLE_HOURS)
        throw badInput(`idleHours must be from 0 to ${MAX_IDLE_HOURS}.`);
      const idleSince = context.now() - idleHours * HOUR;
      return listCases(context, { ...args, leagueId, idleSince });
    },
    appeals: ({ leagueId }, args, context) => listCases(context, { ...args, leagueId, dispute: 'APPEAL' }),
    refereeCases: ({ leagueId }, args, context) =>
      listCases(context, { ...args, leagueId, dispute: 'REFEREE' }),
    timeRequests: ({ leagueId }, args, context) =>
      listCases(context, { ...args, leagueId, dispute: 'MORE_TIME' }),
  },
  Player: {
    matches: ({ id, leagueId }, args, context) => listMatches(context, { ...args, leagueId, playerId: id }),
  },
  Viewer: {
    moves: (_, args, context) =>
      viewersMatches(context, args, (match, id) => isToMove(match, id, context.now())),
    matchesInPlay: (_, args, context) =>
      viewersMatches(context, args, (match, id) => !isOver(match) && !match.eliminations.has(id)),
  },
  Subscription: {
    async movesUpdated(_, __, { caller, load, live }) {
      const own = [...(await caller()).players.values()];
      const former = await Promise.all(own.map((id) => load(FormerPlayers, id)));
      const topics = [...own, ...former.flat().map(({ id }) => id)].map(movesTopic);
      return live(topics, async () => {
        const { accountId } = await caller();
        return accountId === null ? null : load(Accounts, accountId);
      });
    },
  },
});
