import type { Unit, Written } from '@throwdown/event-log';
import { type GrammarJudge, LinkGrammarJudge } from '@throwdown/grammar';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { organizersOf } from '@throwdown/leagues';
import { waitOf } from '@throwdown/referee';
import { type Actor, command, type Platform } from '@throwdown/runtime';
import { asPlayerOf, move, plainMove } from '../play/play-commands';
import { saveReason, unlessBlank } from '../officiating/reasons';
import { decideMatch, type MatchRef, matchStream, ofMatch } from '../stream';
import { lexiconIn } from '@throwdown/word-lists';

// One for each site, so that its cases queue for one parser process.
const judges = new WeakMap<Platform, GrammarJudge>();

const NO_REFEREE = refuse('NO_REFEREE', 'This league has no organizer, so nobody could hear your case.');

async function hasReferee(unit: Unit): Promise<boolean> {
  return (await organizersOf(unit, [unit.leagueId])).length > 0;
}

/** Has a sentence judged, if one is waiting. Should this process die first, the deadline calls a referee. */
async function judgeAnswer(
  platform: Platform,
  matchId: string,
  { leagueId, cause }: Actor,
): Promise<Written<MatchRef> | null> {
  const [snapshot] = await platform.log.load(matchStream, [matchId]);
  const match = snapshot?.state;
  if (!match?.challenge?.answer || waitOf(match)?.kind !== 'GRAMMAR') return null;

  const judge = judges.get(platform) ?? new LinkGrammarJudge({ program: platform.settings.LINK_PARSER });
  judges.set(platform, judge);
  const verdict = await judge.judge(match.challenge.answer);
  if (verdict.kind === 'failed') {
    platform.logger.warn(
      { matchId, reason: verdict.reason },
      'The grammar judge failed, so a referee is called if the league has one',
    );
  }
  // The idempotency key went with the answer.
  return platform.log.append(leagueId, { cause, despite: 'DELETED' }, async (unit) => {
    const grammar = verdict.kind === 'failed' && !(await hasReferee(unit)) ? 'no-judge' : verdict.kind;
    const decided = await decideMatch(unit, matchId, { type: 'JudgeGrammar', grammar });
    return decided.ok ? ok({ matchId }) : decided;
  });
}

export const RaiseChallenge = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, round }: Schema.ChallengeRaiseInput, caller) =>
    move(platform, matchId, caller, async ({ unit, match, playerId }) => {
      const lexicon = await lexiconIn(unit, match.terms.wordListVersion);
      return { type: 'Challenge', playerId, round, lexicon };
    }),
);

export const AnswerChallenge = command(
  'PLAYER',
  ofMatch,
  async (platform, { matchId, answer }: Schema.ChallengeAnswerInput, caller) => {
    const answered = await move(platform, matchId, caller, async ({ unit, match, playerId }) => {
      const lexicon = await lexiconIn(unit, match.terms.wordListVersion);
      return { type: 'Answer', playerId, answer, lexicon };
    });
    const judged = answered.ok ? await judgeAnswer(platform, matchId, caller) : null;
    // The answer was taken, even if the match ended while it was being judged.
    return judged?.ok ? judged : answered;
  },
);

export const AcceptVerdict = plainMove('AcceptVerdict');

export const CallReferee = command('PLAYER', ofMatch, (platform, { matchId }: MatchRef, caller) =>
  asPlayerOf(platform, matchId, caller, async ({ unit, playerId }) => {
    if (!(await hasReferee(unit))) return NO_REFEREE;
    const decided = await decideMatch(unit, matchId, { type: 'CallReferee', playerId });
    return decided.ok ? ok({ matchId }) : decided;
  }),
);

export const RaiseAppeal = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, reason }: Schema.AppealRaiseInput, caller) =>
    asPlayerOf(platform, matchId, caller, async ({ unit, playerId }) => {
      if (!(await hasReferee(unit))) return NO_REFEREE;
      const reasonId = await saveReason(unit, caller, unlessBlank(reason));
      if (!reasonId.ok) return reasonId;
      const decided = await decideMatch(unit, matchId, {
        type: 'Appeal',
        playerId,
        reasonId: reasonId.value,
      });
      return decided.ok ? ok({ matchId }) : decided;
    }),
);
