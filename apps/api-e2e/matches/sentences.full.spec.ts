import { TestSite } from '@throwdown/test-site';
import { play, read, start } from './fixtures/play';

test('with Link Grammar, my_cat_is can be defended and my_is_cat cannot', async () => {
  const site = await TestSite.start();
  try {
    const league = await site.league(['Ann', 'Bo']);
    const { Ann: ann, Bo: bo } = league.players;
    for (const [text, answer, accepting, winner] of [
      ['MY_CAT_IS', 'My cat is black.', bo, 'Ann'],
      ['MY_IS_CAT', 'My is cat black.', ann, 'Bo'],
    ] as const) {
      const matchId = await start(league, 'WORD_RPS', [ann, bo], {
        settings: { target: 20, sentences: true },
      });
      await play(matchId, [ann, text], [bo, 'THE_DOG_R']);
      await bo.mutate('challengeRaise', { matchId, round: text.length });
      await ann.mutate('challengeAnswer', { matchId, answer });
      await accepting.mutate('verdictAccept', { matchId });
      expect(await read(ann, matchId, 'winner { name } challenge { basis }')).toEqual({
        winner: { name: winner },
        challenge: { basis: 'GRAMMAR' },
      });
    }
  } finally {
    await site.stop();
  }
});
