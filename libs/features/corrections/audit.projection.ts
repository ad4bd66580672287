import type { Projection } from '@throwdown/consumers';
import { insertRows } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import type { Author, MatchEvent, MatchEventOf, Outcome } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import { playersOf, type Sides, type StageEvent } from '@throwdown/competition';
import type { SeasonEvent } from '@throwdown/seasons';

type AnyEvent = MatchEvent | LeagueEvent | StageEvent | SeasonEvent;

/** What an entry says, under the names of the GraphQL `AuditEntry`. */
export interface Details extends Partial<Author> {
  readonly kind: Schema.AuditKind;
  readonly matchId?: string;
  readonly stageId?: string;
  readonly fixtureId?: string;
  readonly playerIds?: readonly string[];
  readonly playerIdsBefore?: readonly string[];
  readonly before?: string;
  readonly after?: string;
  readonly days?: number;
  readonly until?: string | null;
  readonly resultBefore?: Outcome;
  readonly resultAfter?: Outcome;
  readonly fixes?: MatchEventOf<'RecordCorrected'>['data']['fixes'];
}

type Describers = {
  readonly [Event in AnyEvent as Event['type']]?: (data: Event['data']) => Details | null;
};

/** Null if the site did it by itself. */
function ruling(
  kind: Details['kind'],
  { matchId, author }: { matchId: string; author: Author | null },
  more?: Partial<Details>,
): Details | null {
  return author && { kind, matchId, ...author, ...more };
}

function onStage(
  kind: Details['kind'],
  { stageId, byAccountId }: { stageId: string; byAccountId: string | null },
  more?: Partial<Details>,
): Details {
  return { kind, stageId, accountId: byAccountId, ...more };
}

function twoByTwo(pairings: readonly Sides[]): string[] {
  return pairings
    .map(playersOf)
    .sort((a, b) => b.length - a.length)
    .flat();
}

const DESCRIBERS: Describers = {
  ResultCorrected: (data) =>
    ruling('RESULT_CORRECTED', data, {
      playerIds: data.outcome.scores.map(({ playerId }) => playerId),
      resultBefore: data.previous,
      resultAfter: data.outcome,
    }),
  RecordCorrected: ({ fixes, ...data }) =>
    ruling('RECORD_CORRECTED', data, {
      fixes,
      playerIds: [...new Set(fixes.map(({ playerId }) => playerId))],
    }),
  MatchVoided: ({ matchId, author }) => ({ kind: 'MATCH_VOIDED', matchId, ...author }),
  AppealDecided: (data) => ruling(data.overturned ? 'APPEAL_OVERTURNED' : 'APPEAL_DISMISSED', data),
  RefereeRuled: (data) => ruling('CHALLENGE_RULED', data),
  ResultRecorded: (data) => ruling('RESULT_RECORDED', data),
  PlayerForfeited: (data) => ruling('PLAYER_FORFEITED', data, { playerIds: [data.playerId] }),
  MatchPaused: (data) => ruling('MATCH_PAUSED', data, { until: data.until }),
  DeadlineSet: (data) =>
    data.cause === 'EXTENSION' ? ruling('MATCH_EXTENDED', data, { until: data.deadline }) : null,

  PlayerClaimed: ({ playerId }) => ({ kind: 'PLAYER_CLAIMED', playerIds: [playerId] }),
  PlayersMerged: (data) => ({
    kind: 'PLAYERS_MERGED',
    playerIds: [data.playerId],
    accountId: data.byAccountId,
  }),
  PlayerRemoved: ({ playerId, byAccountId }) => ({
    kind: 'PLAYER_REMOVED',
    playerIds: [playerId],
    accountId: byAccountId,
  }),
  PlayerRestored: ({ playerId, byAccountId }) => ({
    kind: 'PLAYER_RESTORED',
    playerIds: [playerId],
    accountId: byAccountId,
  }),
  PlayerErased: ({ playerId }) => ({ kind: 'PLAYER_ERASED', playerIds: [playerId] }),
  MentionsBlanked: ({ byAccountId }) => ({ kind: 'MENTIONS_BLANKED', accountId: byAccountId }),

  LeagueArchived: ({ byAccountId }) => ({ kind: 'LEAGUE_ARCHIVED', accountId: byAccountId }),
  LeagueReopened: ({ byAccountId }) => ({ kind: 'LEAGUE_REOPENED', accountId: byAccountId }),
  LeagueDeleted: ({ byAccountId }) => ({ kind: 'LEAGUE_DELETED', accountId: byAccountId }),
  LeagueRestored: ({ byAccountId }) => ({ kind: 'LEAGUE_RESTORED', accountId: byAccountId }),
  LeagueHidden: ({ byAccountId }) => ({ kind: 'LEAGUE_HIDDEN', accountId: byAccountId }),
  LeagueUnhidden: ({ byAccountId }) => ({ kind: 'LEAGUE_UNHIDDEN', accountId: byAccountId }),
  LeagueVisited: ({ byAccountId }) => ({ kind: 'LEAGUE_VISITED', accountId: byAccountId }),

  StagePaused: (data) => onStage('STAGE_PAUSED', data, { until: data.until }),
  StageResumed: (data) => onStage('STAGE_RESUMED', data),
  StageExtended: (data) => onStage('STAGE_EXTENDED', data),
  StageCutShort: (data) => onStage('STAGE_CUT_SHORT', data),
  EntrantWithdrew: (data) => onStage('ENTRANT_WITHDREW', data, { playerIds: [data.playerId] }),
  EntrantSubstituted: (data) =>
    onStage('ENTRANT_SUBSTITUTED', data, { playerIds: [data.playerId, data.substituteId] }),
  FixtureMoved: (data) => onStage('FIXTURE_MOVED', data, { fixtureId: data.fixtureId, until: data.closesAt }),
  FixtureKept: (data) => onStage('FIXTURE_KEPT', data, { fixtureId: data.fixtureId }),
  EntrantReinstated: (data) =>
    onStage('ENTRANT_REINSTATED', data, { playerIds: [data.playerId], before: 'WITHDRAWN', after: 'ACTIVE' }),
  StageRoundsSet: (data) =>
    onStage('STAGE_ROUNDS_SET', data, { before: String(data.was), after: String(data.rounds) }),
  StagePostponed: (data) =>
    data.byAccountId ? onStage('STAGE_POSTPONED', data, { before: data.was, after: data.startDate }) : null,
  UnjoinedRuleSet: (data) => onStage('UNJOINED_RULE_SET', data, { before: data.was, after: data.rule }),
  TieSettled: (data) =>
    onStage('DEAD_HEAT_SETTLED', data, { playerIdsBefore: data.was, playerIds: data.playerIds }),
  PairingsSwapped: (data) =>
    onStage('PAIRINGS_SWAPPED', data, {
      playerIdsBefore: twoByTwo(data.pairings.map(({ was }) => was)),
      playerIds: twoByTwo(data.pairings.map(({ sides }) => sides)),
    }),
  FixtureMoreTimeAnswered: ({ fixtureId, playerId, days, granted, ...data }) =>
    onStage(granted ? 'FIXTURE_TIME_GRANTED' : 'FIXTURE_TIME_REFUSED', data, {
      fixtureId,
      playerIds: [playerId],
      days,
    }),
  SeasonClosed: ({ deadHeat, championId, decidingStageId }) =>
    deadHeat && championId
      ? {
          kind: 'CHAMPION_CHOSEN',
          accountId: deadHeat.byAccountId,
          stageId: decidingStageId ?? undefined,
          playerIdsBefore: deadHeat.playerIds,
          playerIds: [championId],
        }
      : null,
};

function describe({ type, data }: RecordedEvent<AnyEvent>): Details | null {
  const describer = DESCRIBERS[type] as ((data: unknown) => Details | null) | undefined;
  return describer?.(data) ?? null;
}

export const auditProjection: Projection<AnyEvent> = {
  name: 'audit-trail',
  version: 1,
  tables: ['audit_entries'],
  handles: Object.keys(DESCRIBERS) as AnyEvent['type'][],

  async apply(tx, events, leagueId) {
    // A stage that is paused or extended is one entry, not one more for each of its matches.
    const onStages = new Set(
      events.filter(({ streamType }) => streamType === 'stage').map(({ decisionEnd }) => decisionEnd),
    );
    const rows = events.flatMap((event) => {
      const details = event.imported ? null : describe(event);
      const ofClock = event.type === 'MatchPaused' || event.type === 'DeadlineSet';
      if (!details || (ofClock && onStages.has(event.decisionEnd))) return [];
      const { kind, matchId = null } = details;
      return {
        leagueId,
        position: event.position,
        kind,
        matchId,
        details: { ...details, at: event.recordedAt },
      };
    });
    if (rows.length > 0) await tx.query(insertRows('audit_entries', rows));
  },
};
