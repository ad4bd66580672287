import type { Caller } from '@throwdown/access';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { type Author, ok, type Refused, refuse, type Result } from '@throwdown/kernel';
import { findPlayers } from '@throwdown/leagues';
import {
  describeGridRefusal,
  type Match,
  type MatchAction,
  scoreWarnings,
  type StatedResult,
} from '@throwdown/referee';
import { checkAuthority, officialsOf } from './authority';
import { readPlayedOn } from './played-on';
import { saveReason, unlessBlank } from './reasons';
import { seatIdsIn } from '../seating';
import { decideMatch, type MatchRef, matchStream, NO_SUCH_MATCH } from '../stream';
import { lexiconIn } from '@throwdown/word-lists';

/** What an organizer does to a match, inside a unit of work. The command has checked that the caller is one. */
export type Ruling<Input> = (unit: Unit, caller: Caller, input: Input) => Promise<Result<Ruled>>;

export type Ruled = MatchRef & { readonly warnings?: readonly string[] };

interface RulingContext {
  readonly match: Match;
  readonly author: Author;
  /** The organizer's own seat, if they play in the match. */
  readonly ownSeatId: string | null;
}

/** Checks that this organizer may rule here, keeps their reason, and gives the referee their command. */
async function officiate(
  unit: Unit,
  caller: Caller,
  { matchId, reason }: MatchRef & { readonly reason?: string | null | undefined },
  actionOf: (context: RulingContext) => MatchAction | Refused | Promise<MatchAction | Refused>,
): Promise<Result<MatchRef>> {
  const match = await unit.load(matchStream, matchId);
  if (!match) return NO_SUCH_MATCH;
  const ownSeat = checkAuthority(caller, match, await officialsOf(unit, [unit.leagueId]));
  if (!ownSeat.ok) return ownSeat;
  const reasonId = await saveReason(unit, caller, reason);
  if (!reasonId.ok) return reasonId;

  const author = { accountId: caller.accountId, reasonId: reasonId.value, ownMatch: ownSeat.value !== null };
  const action = await actionOf({ match, author, ownSeatId: ownSeat.value });
  if ('error' in action) return action;
  const decided = await decideMatch(unit, matchId, action);
  if (decided.ok) return ok({ matchId });
  const { error } = decided;
  if (error.playerId === undefined) return decided;
  const [player] = await findPlayers(unit, [error.playerId]);
  return refuse(
    error.code,
    describeGridRefusal(error, (id) => player?.name ?? id),
  );
}

/** The same rows, with each player named by the id under which they sit in the match. */
async function seated<Row extends { playerId: string }>(
  unit: Unit,
  match: Match,
  rows: readonly Row[],
): Promise<Row[]> {
  const ids = await seatIdsIn(
    unit,
    match,
    rows.map(({ playerId }) => playerId),
  );
  return rows.map((row, index) => ({ ...row, playerId: ids[index] }));
}

async function stated(unit: Unit, match: Match, result: Schema.ResultRecordInput): Promise<StatedResult> {
  const [winnerId = null] = await seatIdsIn(unit, match, result.winnerId == null ? [] : [result.winnerId]);
  return { scores: await seated(unit, match, result.scores), ending: result.ending ?? null, winnerId };
}

export const closeRound: Ruling<Schema.RoundCloseInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ author }) => ({ type: 'CallTime', round: input.round, author }));

export const extendDeadline: Ruling<Schema.DeadlineExtendInput> = async (unit, caller, input) => {
  const { matchId, until, seconds, from } = input;
  if ((until == null) === (seconds == null)) {
    return refuse('INVALID_TIME', 'Give either until or seconds.', 'until');
  }
  if (until == null && from == null && !caller.idempotency) {
    const message = 'With seconds, give from or an idempotencyKey, so that a retry does not extend twice.';
    return refuse('NOT_REPEATABLE', message, 'from');
  }
  const to = until == null ? { seconds: seconds ?? 0 } : { until };
  return officiate(unit, caller, { matchId, reason: unlessBlank(input.reason) }, ({ author }) => {
    return { type: 'Extend', to, from: from ?? null, author };
  });
};

export const pauseMatch: Ruling<Schema.MatchPauseInput> = (unit, caller, { matchId, reason, until }) =>
  officiate(unit, caller, { matchId, reason: unlessBlank(reason) }, ({ author }) => {
    return { type: 'Pause', until, author };
  });

export const resumeMatch: Ruling<Schema.MatchResumeInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ author }) => ({ type: 'Resume', author }));

export const answerMoreTime: Ruling<Schema.MoreTimeAnswerInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ author }) => ({ type: 'AnswerTimeRequest', grant: input.grant, author }));

export const forfeitMatch: Ruling<Schema.MatchForfeitInput> = (unit, caller, input) =>
  officiate(unit, caller, { ...input, reason: unlessBlank(input.reason) }, async ({ match, author }) => {
    return { type: 'Forfeit', playerIds: await seatIdsIn(unit, match, input.playerIds), author };
  });

export const enterRound: Ruling<Schema.RoundEnterInput> = (unit, caller, input) =>
  officiate(unit, caller, input, async ({ match, author }) => ({
    type: 'EnterRound',
    round: input.round,
    entries: await seated(unit, match, input.entries),
    lexicon: await lexiconIn(unit, match.terms.wordListVersion),
    author,
  }));

function statingResult<Input extends Schema.ResultRecordInput>(
  type: 'RecordResult' | 'CorrectResult',
): Ruling<Input> {
  return async (unit, caller, input) => {
    let warnings: string[] = [];
    const ruled = await officiate(unit, caller, input, async ({ match, author }) => {
      warnings = scoreWarnings(
        match,
        input.scores.map(({ points }) => points),
        input.ending,
      );
      const playedAt = await readPlayedOn(unit, input.playedOn);
      if (!playedAt.ok) return playedAt;
      return { type, result: await stated(unit, match, input), author, playedAt: playedAt.value };
    });
    return ruled.ok ? ok({ ...ruled.value, warnings }) : ruled;
  };
}

export const recordResult = statingResult<Schema.ResultRecordInput>('RecordResult');
export const correctResult = statingResult<Schema.ResultCorrectInput>('CorrectResult');

export const correctRecord: Ruling<Schema.RecordCorrectInput> = (unit, caller, input) =>
  officiate(unit, caller, input, async ({ match, author }) => ({
    type: 'CorrectRecord',
    fixes: (await seated(unit, match, input.fixes)).map((fix) => ({ ...fix, entry: fix.entry ?? null })),
    lexicon: await lexiconIn(unit, match.terms.wordListVersion),
    author,
  }));

export const voidMatch: Ruling<Schema.MatchVoidInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ author }) => ({ type: 'Void', author }));

const OWN_APPEAL = refuse('OWN_APPEAL', 'You can rule on your own appeal only against yourself.');

export const ruleOnSentence: Ruling<Schema.ChallengeRuleInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ match: { challenge }, author, ownSeatId }) => {
    const { stands } = input;
    const winnerId = stands ? challenge?.challengedId : challenge?.challengerId;
    const reverses = challenge?.proposal?.stands === !stands;
    return reverses && winnerId === ownSeatId ? OWN_APPEAL : { type: 'Rule', stands, author };
  });

export const ruleOnAppeal: Ruling<Schema.AppealRuleInput> = (unit, caller, input) =>
  officiate(unit, caller, input, ({ match, author, ownSeatId }) => {
    const { overturn } = input;
    return overturn && match.appeal?.playerId === ownSeatId
      ? OWN_APPEAL
      : { type: 'DecideAppeal', overturn, author };
  });
