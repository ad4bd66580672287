// Two players with no account arrange their matches on the links that they are mailed.
import { DAY, HOUR } from '@throwdown/kernel';
import { Client, tokenIn } from '@throwdown/test-site';
import { weekly } from '../seasons/fixtures/club';
import { enter, type Guest, pass, post, site, useMailSite } from './fixtures/club';

useMailSite();

/** The link in the latest mail that says this. */
function linkIn({ email }: Guest, words: string): Client {
  const mail = post.to(email).findLast(({ subject, text }) => `${subject} ${text}`.includes(words));
  if (!mail) throw new Error(`No mail says "${words}".`);
  return new Client(site.url, tokenIn(mail, '/throw/'));
}

test('each mail about a time or a message leads to where it can be answered', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  const { organizer } = league;
  const { season } = await organizer.mutate(
    'seasonCreate',
    { leagueId: league.id, name: 'Spring' },
    'season { id }',
  );
  const setUp = { game: 'WORD_RPS', format: 'ROUND_ROBIN', double: true, calendar: weekly(site) };
  const input = { seasonId: season.id, name: 'League', playerIds: [ann.playerId, bo.playerId], ...setUp };
  const stageId = (await organizer.mutate('stageCreate', input, 'stage { id }')).stage.id;
  const { stage } = await organizer.mutate(
    'stageStart',
    { stageId },
    'stage { fixtures { nodes { id match { id } } } }',
  );
  const [
    {
      match: { id: matchId },
    },
    { id: fixtureId },
  ] = stage.fixtures.nodes;
  const at = new Date(site.clock.now() + HOUR).toISOString();
  await pass(0);

  const annsLink = linkIn(ann, 'Agree a time');
  await annsLink.mutate('matchTimePropose', { matchId, at });
  const { message } = await annsLink.mutate('chatSend', { matchId, text: 'In an hour?' }, 'message { id }');
  await pass(0);
  await linkIn(bo, 'Ann proposes a time').mutate('matchTimeAccept', { matchId, at });
  await linkIn(bo, 'In an hour?').mutate('messageReport', { messageId: message.id });
  await pass(HOUR / 2);
  for (const player of [ann, bo]) {
    const { match } = await linkIn(player, 'is about to start').query(
      `{ match(id: "${matchId}") { meeting { agreedAt } chat { messages { totalCount } } } }`,
    );
    expect(match).toEqual({ meeting: { agreedAt: at }, chat: { messages: { totalCount: 1 } } });
  }

  const early = { fixtureId, matchId, at: new Date(site.clock.now() + DAY).toISOString() };
  await annsLink.mutate('fixtureTimePropose', early);
  await pass(0);
  const { fixture } = await linkIn(bo, '(Round 2)').mutate('fixtureTimeAccept', early, 'fixture { status }');
  expect(fixture.status).toBe('PLAYING');

  const say = () => annsLink.attempt('chatSend', { matchId, text: 'Hello?' });
  const answers = await Promise.all(Array.from({ length: 21 }, say));
  expect(answers.flatMap(({ userErrors }) => userErrors).map(({ code }) => code)).toEqual(['THROTTLED']);
});
