// What each event says in the audit trail.
import type { RecordedEvent } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import type { Author, EventOf, MatchEvent, MatchEventOf, Outcome } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import { playersOf, type Sides, type StageEvent } from '@throwdown/competition';
import type { NoticeboardEvent } from '@throwdown/noticeboard';
import type { SeasonEvent, SquadEvent } from '@throwdown/seasons';
import type { WebhookEvent } from '@throwdown/webhooks';
import type { wordListEvents } from '@throwdown/word-lists';

export type AnyEvent =
  | MatchEvent
  | LeagueEvent
  | StageEvent
  | SeasonEvent
  | SquadEvent
  | NoticeboardEvent
  | WebhookEvent
  | EventOf<typeof wordListEvents>;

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
  readonly formerRulesId?: string;
  readonly days?: number;
  readonly round?: number;
  readonly seasonId?: string;
  readonly organizerId?: string;
  readonly from?: string;
  readonly until?: string | null;
  readonly fromBefore?: string;
  readonly untilBefore?: string | null;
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
  { stageId, byAccountId }: { stageId: string; byAccountId?: string | null },
  more?: Partial<Details>,
): Details {
  return { kind, stageId, accountId: byAccountId, ...more };
}

function onPlayer(
  kind: Details['kind'],
  { playerId, byAccountId }: { playerId: string; byAccountId?: string | null },
): Details {
  return { kind, playerIds: [playerId], accountId: byAccountId };
}

function onPastSeason(
  kind: Details['kind'],
  { year, championIds, byAccountId }: Extract<LeagueEvent, { type: 'PastSeasonAdded' }>['data'],
): Details {
  return { kind, playerIds: championIds, after: String(year), accountId: byAccountId };
}

function onWebhook(kind: Details['kind'], data: WebhookEvent['data']): Details {
  return { kind, after: data.kind, accountId: data.byAccountId };
}

const MOST_WORDS = 20;
const MOST_PLAYERS = 20;

function wordsText(lists: Readonly<Record<string, readonly string[]>>): string {
  return Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([what, words]) => {
      const more = words.length > MOST_WORDS ? ` and ${words.length - MOST_WORDS} more` : '';
      return `${what}: ${words.slice(0, MOST_WORDS).join(', ')}${more}`;
    })
    .join('; ');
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
  RefereeRuled: (data) => ruling('CHALLENGE_RULED', data, { after: data.stands ? 'STANDS' : 'FAILS' }),
  ResultRecorded: (data) => (data.byPlayers ? null : ruling('RESULT_RECORDED', data)),
  PlayerForfeited: (data) => ruling('PLAYER_FORFEITED', data, { playerIds: [data.playerId] }),
  TimeCalled: (data) => ruling('ROUND_CLOSED', data, { round: data.round }),
  MoreTimeAnswered: (data) => ruling(data.granted ? 'MORE_TIME_GRANTED' : 'MORE_TIME_REFUSED', data),
  MatchResumed: (data) => ruling('MATCH_RESUMED', data),
  MatchPaused: (data) => ruling('MATCH_PAUSED', data, { until: data.until }),
  DeadlineSet: (data) =>
    data.cause === 'EXTENSION' ? ruling('MATCH_EXTENDED', data, { until: data.deadline }) : null,

  PlayerClaimed: ({ playerId }) => ({ kind: 'PLAYER_CLAIMED', playerIds: [playerId] }),
  PlayersMerged: (data) => onPlayer('PLAYERS_MERGED', data),
  PlayerRemoved: (data) => onPlayer('PLAYER_REMOVED', data),
  PlayerRestored: (data) => onPlayer('PLAYER_RESTORED', data),
  PlayerErased: (data) => onPlayer('PLAYER_ERASED', data),
  ScorekeeperAdded: (data) => onPlayer('SCOREKEEPER_ADDED', data),
  ScorekeeperRemoved: (data) => onPlayer('SCOREKEEPER_REMOVED', data),
  // The founder adds themselves.
  OrganizerAdded: ({ accountId, byAccountId }) =>
    accountId === byAccountId || byAccountId === null
      ? null
      : { kind: 'ORGANIZER_ADDED', organizerId: accountId, accountId: byAccountId },
  OrganizerRemoved: ({ accountId, byAccountId }) => ({
    kind: 'ORGANIZER_REMOVED',
    organizerId: accountId,
    accountId: byAccountId,
  }),
  WordListChanged: ({ added, banned, reset, byAccountId }) => ({
    kind: 'WORDS_CHANGED',
    accountId: byAccountId,
    after: wordsText({ allowed: added, banned, 'left to the dictionary': reset }),
  }),
  ResultsImported: ({ count, byAccountId }) => ({
    kind: 'RESULTS_IMPORTED',
    accountId: byAccountId,
    after: String(count),
  }),
  PastSeasonAdded: (data) => onPastSeason('PAST_SEASON_ADDED', data),
  PastSeasonDeleted: (data) => onPastSeason('PAST_SEASON_DELETED', data),
  WebhookAdded: (data) => onWebhook('WEBHOOK_ADDED', data),
  WebhookAddressChanged: (data) => onWebhook('WEBHOOK_ADDRESS_CHANGED', data),
  WebhookDeleted: (data) => onWebhook('WEBHOOK_DELETED', data),
  LeagueRulesUpdated: ({ formerRulesId, byAccountId }) => ({
    kind: 'RULES_CHANGED',
    formerRulesId,
    accountId: byAccountId,
  }),
  MentionsBlanked: ({ byAccountId }) => ({ kind: 'MENTIONS_BLANKED', accountId: byAccountId }),

  LeagueArchived: ({ byAccountId }) => ({ kind: 'LEAGUE_ARCHIVED', accountId: byAccountId }),
  LeagueReopened: ({ byAccountId }) => ({ kind: 'LEAGUE_REOPENED', accountId: byAccountId }),
  LeagueDeleted: ({ byAccountId }) => ({ kind: 'LEAGUE_DELETED', accountId: byAccountId }),
  LeagueRestored: ({ byAccountId }) => ({ kind: 'LEAGUE_RESTORED', accountId: byAccountId }),
  LeagueHidden: ({ byAccountId }) => ({ kind: 'LEAGUE_HIDDEN', accountId: byAccountId }),
  LeagueUnhidden: ({ byAccountId }) => ({ kind: 'LEAGUE_UNHIDDEN', accountId: byAccountId }),
  LeagueVisited: ({ byAccountId }) => ({ kind: 'LEAGUE_VISITED', accountId: byAccountId }),

  StagePaused: (data) => onStage('STAGE_PAUSED', data, { until: data.until, days: data.days }),
  StageResumed: (data) => onStage('STAGE_RESUMED', data),
  StageExtended: (data) => onStage('STAGE_EXTENDED', data, { days: data.days }),
  StageDrawUndone: (data) => onStage('DRAW_UNDONE', data),
  StageCutShort: (data) => onStage('STAGE_CUT_SHORT', data),
  EntrantWithdrew: (data) => onStage('ENTRANT_WITHDREW', data, { playerIds: [data.playerId] }),
  EntrantSubstituted: (data) =>
    onStage('ENTRANT_SUBSTITUTED', data, { playerIds: [data.playerId, data.substituteId] }),
  FixtureMoved: ({ fixtureId, opensAt, closesAt, was, ...data }) =>
    onStage('FIXTURE_MOVED', data, {
      fixtureId,
      from: opensAt,
      until: closesAt,
      fromBefore: was?.opensAt,
      untilBefore: was?.closesAt,
    }),
  FixtureReset: (data) =>
    data.byAccountId ? onStage('FIXTURE_REPLAYED', data, { fixtureId: data.fixtureId }) : null,
  EntrantAdded: (data) =>
    data.byAccountId ? onStage('ENTRANT_ADDED', data, { playerIds: [data.playerId] }) : null,
  EntrantWentOnLeave: (data) => onStage('ENTRANT_ON_LEAVE', data, { playerIds: [data.playerId] }),
  EntrantReturned: (data) => onStage('ENTRANT_RETURNED', data, { playerIds: [data.playerId] }),
  FixtureKept: (data) => onStage('FIXTURE_KEPT', data, { fixtureId: data.fixtureId }),
  EntrantReinstated: (data) =>
    onStage('ENTRANT_REINSTATED', data, { playerIds: [data.playerId], before: 'WITHDRAWN', after: 'ACTIVE' }),
  StageRoundsSet: (data) =>
    onStage('STAGE_ROUNDS_SET', data, { before: String(data.was), after: String(data.rounds) }),
  StageTablesSet: (data) =>
    onStage('STAGE_TABLES_SET', data, {
      before: String(data.was ?? 'none'),
      after: String(data.tableCount ?? 'none'),
    }),
  StagePostponed: (data) =>
    data.byAccountId ? onStage('STAGE_POSTPONED', data, { before: data.was, after: data.startDate }) : null,
  UnjoinedRuleSet: (data) => onStage('UNJOINED_RULE_SET', data, { before: data.was, after: data.rule }),
  TieSettled: (data) =>
    onStage('DEAD_HEAT_SETTLED', data, { playerIdsBefore: data.formerPlayerIds, playerIds: data.playerIds }),
  PairingsSwapped: (data) =>
    onStage('PAIRINGS_SWAPPED', data, {
      playerIdsBefore: twoByTwo(data.pairings.map(({ formerSides }) => formerSides)),
      playerIds: twoByTwo(data.pairings.map(({ sides }) => sides)),
    }),
  FixtureMoreTimeAnswered: ({ fixtureId, playerId, days, granted, ...data }) =>
    onStage(granted ? 'FIXTURE_TIME_GRANTED' : 'FIXTURE_TIME_REFUSED', data, {
      fixtureId,
      playerIds: [playerId],
      days,
    }),
  SquadsChanged: ({ seasonId, moves, byAccountId }) =>
    byAccountId === null
      ? null
      : {
          kind: 'SQUADS_CHANGED',
          seasonId,
          accountId: byAccountId,
          playerIds: moves.slice(0, MOST_PLAYERS).map(({ playerId }) => playerId),
        },
  SquadRenamed: ({ seasonId, byAccountId }) => ({ kind: 'SQUADS_CHANGED', seasonId, accountId: byAccountId }),
  SeasonReopened: ({ seasonId, byAccountId }) => ({
    kind: 'SEASON_REOPENED',
    seasonId,
    accountId: byAccountId,
  }),
  SeasonDeleted: ({ byAccountId }) => ({ kind: 'SEASON_DELETED', accountId: byAccountId }),
  SeasonHidden: ({ seasonId, byAccountId }) => ({ kind: 'SEASON_HIDDEN', seasonId, accountId: byAccountId }),
  SeasonUnhidden: ({ seasonId, byAccountId }) => ({
    kind: 'SEASON_UNHIDDEN',
    seasonId,
    accountId: byAccountId,
  }),
  SeasonClosed: ({ seasonId, deadHeat, championId, decidingStageId, byAccountId }) => {
    if (byAccountId === undefined) return null;
    // A tournament that closes again by itself only repeats a choice that is in the trail already.
    const chosen = deadHeat?.byAccountId === byAccountId ? deadHeat : undefined;
    return {
      kind: chosen ? 'CHAMPION_CHOSEN' : 'SEASON_CLOSED',
      accountId: byAccountId,
      seasonId,
      stageId: decidingStageId ?? undefined,
      playerIdsBefore: chosen?.playerIds,
      playerIds: championId === null ? [] : [championId],
    };
  },
};

export const AUDITED_TYPES = Object.keys(DESCRIBERS) as AnyEvent['type'][];

export function describe({ type, data }: RecordedEvent<AnyEvent>): Details | null {
  const describer = DESCRIBERS[type] as ((data: unknown) => Details | null) | undefined;
  return describer?.(data) ?? null;
}
