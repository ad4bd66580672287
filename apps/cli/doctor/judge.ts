import { LinkGrammarJudge } from '@throwdown/grammar';
import { readSettings, type Settings } from '@throwdown/settings';
import { fail, type Finding, fine, off } from './finding';

const SENTENCE = 'the dog runs';
const NONSENSE = 'the of the';

export async function checkJudge({ LINK_PARSER }: Settings): Promise<Finding> {
  const [good, bad] = await new LinkGrammarJudge({ program: LINK_PARSER }).judgeAll([SENTENCE, NONSENSE]);
  if (good?.kind === 'no-judge')
    return LINK_PARSER === readSettings({}).LINK_PARSER
      ? off('Link Grammar is not installed. Only the sentence variant uses it.')
      : fail(`There is no program ${LINK_PARSER}. Install Link Grammar, or correct LINK_PARSER.`);
  if (good?.kind === 'accepted' && bad?.kind === 'rejected')
    return fine('Link Grammar accepts a sentence, and rejects nonsense.');
  const failed = [good, bad].find((verdict) => verdict?.kind === 'failed');
  const what = failed ? `gives no verdict (${failed.reason.replace(/\.$/, '')})` : 'gives wrong verdicts';
  return fail(`${LINK_PARSER} ${what}. Install Link Grammar again, with its English dictionary.`);
}
