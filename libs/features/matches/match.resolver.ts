import { topics } from '@throwdown/event-log';
import { type Context, implement, type Of } from '@throwdown/graphql';
import type { GameSettings } from '@throwdown/kernel';
import { erasureTopic, Players } from '@throwdown/leagues';
import { currentRound, inSeatOrder, isOver, isToMove, type Match, waitOf } from '@throwdown/referee';
import { type LoadedMatch, Matches } from './matches';
import { timingFields } from './play/timing';
import { viewerSeatId } from './seating';
import { matchStream, matchTopics } from './stream';
import { MatchTitles } from './titles';

declare module '@throwdown/graphql' {
  interface Models {
    Match: LoadedMatch;
    MatchSettings: GameSettings;
  }
}

/** In a larger field, naming those who have thrown would make every throw's update grow with the field. */
const SMALL_FIELD = 20;

function waitView(match: Match, { now, require }: Context): Of<'Wait'> | null {
  const wait = waitOf(match);
  if (!wait) return null;
  const { kind, playerIds } = wait;
  const pendingCount =
    kind === 'THROW'
      ? playerIds.size - match.sealed.size
      : [...playerIds].filter((id) => isToMove(match, id, now())).length;
  // Whoever has conceded the open round counts as having acted.
  const awaited = kind === 'THROW' ? match.seats.size - match.eliminations.size : playerIds.size;
  return {
    kind,
    round: currentRound(match),
    since: match.waitingSince,
    deadline: match.deadline,
    actedCount: awaited - pendingCount,
    pendingCount,
    thrownBy: async () =>
      awaited > SMALL_FIELD
        ? null
        : Promise.all(inSeatOrder(match, match.sealed).map((id) => require(Players, id, 'player'))),
  };
}

export const termsResolvers = implement('terms.graphql', import.meta.url, {
  // Each game has only some of these.
  MatchSettings: {
    target: ({ target }) => (typeof target === 'number' ? target : null),
    throws: ({ throws }) => (typeof throws === 'number' ? throws : null),
    defence: ({ defence }) => (defence === 'ANSWER' || defence === 'AUTOMATIC' ? defence : null),
    sentences: ({ sentences }) => (typeof sentences === 'boolean' ? sentences : null),
    publishTeams: ({ publishTeams }) => (typeof publishTeams === 'boolean' ? publishTeams : null),
  },
});

export const matchResolvers = implement('match.graphql', import.meta.url, {
  Query: {
    match: (_, { id }, { load }) => load(Matches, id),
  },
  Match: {
    __load: Matches,
    game: ({ state }) => state.terms.game,
    title: async ({ id }, _, { load }) => (await load(MatchTitles, id))?.title,
    status: ({ state }) => (state.voided ? 'VOID' : state.outcome ? 'FINISHED' : 'IN_PLAY'),
    finished: ({ state }) => isOver(state),
    mode: ({ state }) => state.mode,
    rated: ({ state }) => state.outcome?.rated ?? state.terms.rated,
    rulesVersion: ({ state }) => state.terms.rulesVersion,
    settings: ({ state }) => state.terms.settings,
    timing: ({ state }) => timingFields(state.terms.timing),
    closeEarly: ({ state }) => state.terms.closeEarly,
    startedAt: ({ state }) => state.startedAt,
    endedAt: ({ state }) => state.endedAt,
    winner: ({ state: { voided, outcome } }, _, { load }) =>
      !voided && outcome?.winnerId ? load(Players, outcome.winnerId) : null,
    ending: ({ state }) => (state.voided ? null : state.outcome?.ending),
    wait: ({ state }, _, context) => waitView(state, context),
    pausedUntil: ({ state: { pausedUntil } }, _, { now }) =>
      (pausedUntil ?? 0) > now() ? pausedUntil : null,
  },
  Subscription: {
    async matchUpdated(_, { matchId }, { require, live }) {
      const { leagueId } = await require(Matches, matchId, 'match');
      return live([topics.stream(matchStream.type, matchId), erasureTopic(leagueId)], () =>
        require(Matches, matchId, 'match'),
      );
    },
    async matchAdvanced(_, { matchId }, { require, live }) {
      const { leagueId } = await require(Matches, matchId, 'match');
      return live([matchTopics.everyone(matchId), erasureTopic(leagueId)], () =>
        require(Matches, matchId, 'match'),
      );
    },
    async matchSeatUpdated(_, { matchId }, context) {
      const read = (): Promise<LoadedMatch> => context.require(Matches, matchId, 'match');
      const match = await read();
      const seatId = await viewerSeatId(context, match);
      const own = seatId === null ? [] : [matchTopics.seat(matchId, seatId)];
      return context.live([matchTopics.everyone(matchId), erasureTopic(match.leagueId), ...own], read);
    },
  },
});
