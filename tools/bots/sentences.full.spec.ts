import { loadDictionary } from '@throwdown/dictionary';
import { LinkGrammarJudge } from '@throwdown/grammar';
import { seededRandom } from '@throwdown/random';
import { WordBot } from '@throwdown/word-strategies';

it("Link Grammar accepts a bot's answer wherever its sentence is cut off", async () => {
  const lexicon = loadDictionary();
  const [bot, random] = [new WordBot('BEGINNER', lexicon), seededRandom('sentences')];
  const answers = Array.from({ length: 120 }, (_, index) => {
    const view = { mine: '', theirs: '', lexicon, sentences: true };
    while (view.mine.length <= index % 60) view.mine += bot.letter(view, random);
    return bot.answer(view);
  });
  const verdicts = await new LinkGrammarJudge({ timeoutMs: 100_000 }).judgeAll(answers);
  expect(answers.filter((_, index) => verdicts[index]?.kind !== 'accepted')).toEqual([]);
});
