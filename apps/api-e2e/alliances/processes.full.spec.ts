import { openPostgres } from '@throwdown/database';
import { Client, testPostgresUrl, TestSite, until } from '@throwdown/test-site';
import { everything, TestGame } from './fixtures/game';

it('a member hears a message and a call that were made through another api', async () => {
  const url = await testPostgresUrl();
  const here = await TestSite.start({ db: openPostgres(url) });
  const there = await TestSite.start({ db: openPostgres(url) });
  const league = await here.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo } = league.players;
  const game = await TestGame.start(league, ['Ann', 'Bo', 'Cy']);
  const teamId = await game.team('Bloc', ['Ann', 'Bo']);
  const feed = new Client(there.url, Bo.token).subscribe(
    `subscription { talkUpdated(matchId: "${game.matchId}") { ${everything(teamId, [])} } }`,
  );
  try {
    await until(() => feed.received.length > 0);
    await game.say('Ann', 'Over here', { teamId });
    await Ann.mutate('teamCall', { teamId, round: 1, choice: 'R' });
    const team = await until(() => {
      const last = feed.received.at(-1)?.data.talkUpdated.team;
      return last.first.call && last;
    });
    expect([team.first.call, team.messages.nodes[0].text]).toEqual(['ROCK', 'Over here']);
  } finally {
    await feed.close();
    await there.stop();
    await here.stop();
  }
});
