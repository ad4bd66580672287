import type { Command } from 'commander';

const ACCEPTED = 0;
const REJECTED = 1;
const NO_VERDICT = 2;

export function judge(program: Command): void {
  program
    .command('judge')
    .summary('say whether a sentence would stand in the sentence variant')
    .description(
      'Say whether a sentence would stand in the sentence variant of Word RPS. ' +
        'Exits with 0 if it is accepted, 1 if it is rejected, and 2 if there is no judge or no verdict.',
    )
    .argument('<sentence...>', 'the words, with spaces or _ between them')
    // A script must not take a mistyped command for a rejection.
    .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : NO_VERDICT))
    .action(async (words: string[]) => {
      const [status, verdict] = await rule(words.join(' '));
      console.log(verdict);
      process.exitCode = status;
    });
}

async function rule(sentence: string): Promise<[status: number, verdict: string]> {
  const { LinkGrammarJudge, readSentence } = await import('@throwdown/grammar');
  const { loadDictionary } = await import('@throwdown/dictionary');
  const words = readSentence(sentence);
  if (!words.ok) return [REJECTED, `rejected: ${words.error.message}`];
  const unknown = words.value.find((word) => !loadDictionary().has(word));
  if (unknown) return [REJECTED, `rejected: "${unknown}" is not in the dictionary.`];

  const program = process.env['LINK_PARSER'] || undefined;
  const verdict = await new LinkGrammarJudge({ program }).judge(sentence);
  switch (verdict.kind) {
    case 'accepted':
      return [ACCEPTED, 'accepted'];
    case 'rejected':
      return [REJECTED, 'rejected: Link Grammar finds no way to read it as a sentence.'];
    case 'no-judge':
      return [
        NO_VERDICT,
        'no judge: install Link Grammar, and put link-parser on the PATH or name it in LINK_PARSER.',
      ];
    case 'failed':
      return [NO_VERDICT, `no verdict: ${verdict.reason}`];
  }
}
