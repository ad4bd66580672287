import { SYSTEM } from '@throwdown/access';
import type { Written } from '@throwdown/event-log';
import { type GrammarJudge, LinkGrammarJudge } from '@throwdown/grammar';
import { ok } from '@throwdown/kernel';
import { waitOf } from '@throwdown/referee';
import { undeclaredCommand as command, type Platform } from '@throwdown/runtime';
import { asPlayerOf, move } from '../play/play-commands';
import { saveReason, unlessBlank } from '../officiating/reasons';
import { decideMatch, inLeagueOf, type MatchRef, matchStream } from '../stream';
import { lexiconIn } from '../word-list';

// One for each site, so that its cases queue for one parser process.
const judges = new WeakMap<Platform, GrammarJudge>();

/** Has a sentence judged, if one is waiting. Should this process die first, the deadline calls a referee. */
async function judgeAnswer(platform: Platform, matchId: string): Promise<Written<MatchRef> | null> {
  const [snapshot] = await platform.log.load(matchStream, [matchId]);
  const match = snapshot?.state;
  if (!match?.challenge?.answer || waitOf(match)?.kind !== 'GRAMMAR') return null;

  const judge = judges.get(platform) ?? new LinkGrammarJudge({ program: platform.settings.LINK_PARSER });
  judges.set(platform, judge);
  const verdict = await judge.judge(match.challenge.answer);
  if (verdict.kind === 'failed') {
    platform.logger.warn(
      { matchId, reason: verdict.reason },
      'The grammar judge failed, so a referee is called',
    );
  }
  return inLeagueOf(platform, matchId, SYSTEM, async (unit) => {
    const decided = await decideMatch(unit, matchId, { type: 'JudgeGrammar', grammar: verdict.kind });
    return decided.ok ? ok({ matchId }) : decided;
  });
}

export const RaiseChallenge = command((platform, { matchId, round }: MatchRef & { round: number }, caller) =>
  move(platform, matchId, caller, async ({ unit, match, playerId }) => {
    const lexicon = await lexiconIn(unit, match.terms.wordListVersion);
    return { type: 'Challenge', playerId, round, lexicon };
  }),
);

export const AnswerChallenge = command(
  async (platform, { matchId, answer }: MatchRef & { answer: string }, caller) => {
    const answered = await move(platform, matchId, caller, async ({ unit, match, playerId }) => {
      const lexicon = await lexiconIn(unit, match.terms.wordListVersion);
      return { type: 'Answer', playerId, answer, lexicon };
    });
    const judged = answered.ok ? await judgeAnswer(platform, matchId) : null;
    // The answer was taken, even if the match ended while it was being judged.
    return judged?.ok ? judged : answered;
  },
);

export const AcceptVerdict = command((platform, { matchId }: MatchRef, caller) =>
  move(platform, matchId, caller, ({ playerId }) => ({ type: 'AcceptVerdict', playerId })),
);

export const CallReferee = command((platform, { matchId }: MatchRef, caller) =>
  move(platform, matchId, caller, ({ playerId }) => ({ type: 'CallReferee', playerId })),
);

export const RaiseAppeal = command(
  (platform, { matchId, reason }: MatchRef & { reason?: string | null }, caller) =>
    asPlayerOf(platform, matchId, caller, async ({ unit, playerId }) => {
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
