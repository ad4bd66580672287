import { SYSTEM } from '@throwdown/access';
import { type AlarmKind, setAlarm } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Result, unwrap } from '@throwdown/kernel';
import { findCurrentPlayers } from '@throwdown/leagues';
import {
  asPlayerOf,
  decideMatch,
  judgeWait,
  matchStream,
  movesTopic,
  ofMatch,
  ROLL_CALL,
  seatIdsIn,
} from '@throwdown/matches';
import { isOver, type Match, scoreWarnings, statedOutcome } from '@throwdown/referee';
import { command, type Platform, type WritingCommand } from '@throwdown/runtime';
import { type ReportAction, reportStream, type Scores } from './report';

export const REPORT_ALARM = 'result report';

interface MatchRef {
  readonly matchId: string;
}

function checkReportable(match: Match): Result<number> {
  const { selfReport } = match.terms;
  if (!selfReport) return refuse('NOT_SELF_REPORTED', 'The players of this match do not report its result.');
  if (match.voided) return refuse('MATCH_VOID', 'This match was voided.');
  return isOver(match)
    ? refuse('MATCH_FINISHED', 'This match is over.')
    : ok(selfReport.confirmMinutes * MINUTE);
}

/** A confirmation ends the match in the same commit. */
async function decideReport(unit: Unit, match: Match, action: ReportAction): Promise<Result<MatchRef>> {
  const wait = checkReportable(match);
  if (!wait.ok) return wait;
  const { matchId, playerIds } = match.terms;
  const decided = await unit.decide(reportStream, matchId, {
    ...action,
    matchId,
    now: unit.now,
    waitMs: wait.value,
  });
  if (!decided.ok) return decided;
  const { state, events } = decided.value;
  await setAlarm(unit, REPORT_ALARM, matchId, state?.confirmsAt ?? null);
  for (const player of await findCurrentPlayers(unit, playerIds))
    if (player) unit.signal(movesTopic(player.id));

  const last = events.at(-1);
  if (last?.type !== 'ResultConfirmed') return ok({ matchId });
  const recorded = await decideMatch(unit, matchId, {
    type: 'RecordResult',
    result: { scores: last.data.scores },
    author: { accountId: null, reasonId: null, ownMatch: false },
    byPlayers: true,
  });
  return recorded.ok ? ok({ matchId }) : recorded;
}

/** Only an official may enter a score that play could not reach. */
async function readScores(
  unit: Unit,
  match: Match,
  given: readonly Schema.ScoreInput[],
): Promise<Result<Scores>> {
  const seatIds = await seatIdsIn(
    unit,
    match,
    given.map(({ playerId }) => playerId),
  );
  const scores = given
    .map(({ playerId, points }, index) => ({ playerId: seatIds[index] ?? playerId, points }))
    .sort((a, b) => (match.seats.get(a.playerId) ?? 0) - (match.seats.get(b.playerId) ?? 0));
  const outcome = statedOutcome(match, { scores });
  if (!outcome.ok) return outcome;
  const [odd] = scoreWarnings(
    match,
    scores.map(({ points }) => points),
  );
  return odd
    ? refuse('INVALID_SCORES', `${odd} Only an organizer or scorekeeper can enter that.`, 'scores')
    : ok(scores);
}

function playersCommand<Input extends MatchRef>(
  actionOf: (unit: Unit, match: Match, playerId: string, input: Input) => Promise<Result<ReportAction>>,
): WritingCommand<Input, MatchRef> {
  return command('PLAYER', ofMatch, (platform, input: Input, caller) =>
    asPlayerOf(platform, input.matchId, caller, async ({ unit, match, playerId }) => {
      if (!match.seats.has(playerId)) return refuse('NOT_IN_MATCH', 'You are not in this match.');
      const reportable = checkReportable(match);
      const action = reportable.ok ? await actionOf(unit, match, playerId, input) : reportable;
      return action.ok ? decideReport(unit, match, action.value) : action;
    }),
  );
}

function stating(type: 'Report' | 'Confirm'): WritingCommand<Schema.ResultReportInput, MatchRef> {
  return playersCommand(async (unit, match, playerId, input: Schema.ResultReportInput) => {
    const scores = await readScores(unit, match, input.scores);
    return scores.ok ? ok({ type, playerId, scores: scores.value }) : scores;
  });
}

export const ReportResult = stating('Report');
export const ConfirmResult = stating('Confirm');
export const DisputeResult = playersCommand<MatchRef>(async (_, __, playerId) =>
  ok({ type: 'Dispute', playerId }),
);
export const WithdrawReport = playersCommand<MatchRef>(async (_, __, playerId) =>
  ok({ type: 'Withdraw', playerId }),
);

/** @public Exported for `handlersIn`. */
export const ConfirmBySilence = command('SITE', ofMatch, ({ log }, { matchId }: MatchRef, caller) =>
  log.append(caller.leagueId, caller, async (unit): Promise<Result<{ undecided: boolean }>> => {
    const [match, report] = [await unit.load(matchStream, matchId), await unit.load(reportStream, matchId)];
    if (!match || isOver(match) || report?.confirmsAt == null) return ok({ undecided: false });
    // Silence is no answer if the site could not have taken one.
    const verdict = await judgeWait(unit, { since: report.waitingSince, until: report.confirmsAt });
    if (verdict === 'UNKNOWN') return ok({ undecided: true });
    const decided = await decideReport(unit, match, { type: 'Expire', outage: verdict === 'OUTAGE' });
    return decided.ok ? ok({ undecided: false }) : decided;
  }),
);

export const reportAlarm: AlarmKind<Platform> = {
  name: REPORT_ALARM,
  async ring(platform, { key }) {
    if (!unwrap(await platform.command(ConfirmBySilence, { matchId: key }, SYSTEM)).undecided) return;
    platform.signals.send(ROLL_CALL);
    return 'SNOOZE';
  },
};
