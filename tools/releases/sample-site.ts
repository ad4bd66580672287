import { seedDemo } from '@throwdown/demo';
import type { Member, TestSite } from '@throwdown/test-site';

/** What a later release needs in order to carry on where the sample site stopped. */
export interface Sample {
  readonly slugs: readonly string[];
  /** A Diplomatic game in which `sealed` has thrown scissors, and `waiting` has not thrown. */
  readonly matchId: string;
  readonly sealed: { readonly email: string };
  readonly waiting: { readonly token: string | undefined };
}

/** The demo league, and a club that has what the demo lacks: accounts, disputes and a sealed throw. */
export async function playSampleSite(site: TestSite): Promise<Sample> {
  await seedDemo(site.platform);
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann: ann, Bo: bo, Cy: cy } = players;
  const reason = 'A sample reason.';

  async function start(game: string, seated: readonly { playerId: string }[], more = {}): Promise<string> {
    const input = { leagueId, game, playerIds: seated.map(({ playerId }) => playerId), ...more };
    return (await organizer.mutate('matchStart', input, 'match { id }')).match.id;
  }
  async function add(name: string): Promise<{ playerId: string }> {
    return { playerId: (await organizer.mutate('playerAdd', { leagueId, name }, 'player { id }')).player.id };
  }
  async function play(matchId: string, round: number, throws: [Member, string][]): Promise<void> {
    for (const [player, choice] of throws) await player.mutate('throwSubmit', { matchId, round, choice });
  }
  const scores = (winner: { playerId: string }, loser: { playerId: string }): object[] => [
    { playerId: winner.playerId, points: 5 },
    { playerId: loser.playerId, points: 3 },
  ];

  const appealed = await start('WORD_RPS', [ann, bo]);
  await play(appealed, 1, [
    [ann, 'Y'],
    [bo, 'T'],
  ]);
  await bo.mutate('challengeRaise', { matchId: appealed, round: 1 });
  await ann.mutate('challengeAnswer', { matchId: appealed, answer: 'yeeted' });
  await ann.mutate('appealRaise', { matchId: appealed, reason });
  await organizer.mutate('appealRule', { matchId: appealed, overturn: true, reason });
  await organizer.mutate('wordListUpdate', { leagueId, add: ['yeeted'], ban: ['ox'] });

  const [duplicate, erased] = [await add('Annie'), await add('Di')];
  const corrected = await start('WORD_RPS', [duplicate, erased]);
  await organizer.mutate('resultRecord', { matchId: corrected, scores: scores(erased, duplicate) });
  await organizer.mutate('resultCorrect', { matchId: corrected, scores: scores(duplicate, erased), reason });
  const voided = await start('CLASSIC_RPS', [bo, cy]);
  await bo.mutate('matchConcede', { matchId: voided });
  await organizer.mutate('matchVoid', { matchId: voided, reason });
  await site.settle();
  await organizer.mutate('playersMerge', { playerId: ann.playerId, duplicateId: duplicate.playerId });
  await organizer.mutate('playerErase', erased);

  const matchId = await start('DIPLOMATIC_RPS', [ann, bo, cy], {
    timing: { dailyAt: '18:00' },
    closeEarly: true,
  });
  await organizer.mutate('deadlineExtend', { matchId, seconds: 3600, reason, idempotencyKey: 'once' });
  await play(matchId, 1, [
    [ann, 'ROCK'],
    [bo, 'ROCK'],
    [cy, 'SCISSORS'],
  ]);
  await play(matchId, 2, [[ann, 'SCISSORS']]);
  await site.settle();
  return { slugs: ['demo', slug], matchId, sealed: { email: ann.email }, waiting: { token: bo.token } };
}
