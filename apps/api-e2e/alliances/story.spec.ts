import { TestSite } from '@throwdown/test-site';
import { TestGame } from './fixtures/game';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const STORY = `story { turningPoint { round kind }
  rounds { playerCount outCount winnerChoice camps { choice count out } shifts { from to count } } }
  talk { betrayals { nodes { round player { name } teamName pledge thrown victimCount } } }`;

let site: TestSite;
let league;
beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(NAMES);
});
afterAll(() => site.stop());

const read = async ({ matchId }) =>
  (await site.visitor.query(`{ match(id: "${matchId}") { ${STORY} } }`)).match;

/** Each round is a letter for each player, or a dot for no throw. */
async function play(game, rounds, from = 1) {
  for (const [at, round] of rounds.entries()) {
    const throws = NAMES.map((name, seat) => [name, round[seat]]).filter(([, choice]) => choice !== '.');
    await game.throws(from + at, Object.fromEntries(throws));
  }
}

test.each([true, false])(
  'a story comes at the end, with betrayals only if teams are published: %s',
  async (publishTeams) => {
    const game = await TestGame.start(league, NAMES, { publishTeams });
    const teamId = await game.team('Bloc', ['Ann', 'Bo', 'Cy']);
    await league.players.Bo.mutate('teamPledge', { teamId, round: 1, choice: 'P' });
    await play(game, ['RRRSP']);
    for (const name of ['Ann', 'Bo', 'Cy'])
      await league.players[name].mutate('teamPledge', { teamId, round: 2, choice: 'R' });
    expect(await read(game)).toEqual({ story: null, talk: { betrayals: { nodes: [] } } });
    await play(game, ['PRR..'], 2);

    const { story, talk } = await read(game);
    expect(story.turningPoint).toEqual({ round: 2, kind: 'UPSET' });
    expect(story.rounds[1]).toEqual({
      playerCount: 3,
      outCount: 2,
      winnerChoice: 'PAPER',
      camps: [
        { choice: 'ROCK', count: 2, out: true },
        { choice: 'PAPER', count: 1, out: false },
      ],
      shifts: [
        { from: 'ROCK', to: 'ROCK', count: 2 },
        { from: 'ROCK', to: 'PAPER', count: 1 },
      ],
    });
    const betrayals = [
      {
        round: 2,
        player: { name: 'Ann' },
        teamName: 'Bloc',
        pledge: 'ROCK',
        thrown: 'PAPER',
        victimCount: 2,
      },
      { round: 1, player: { name: 'Bo' }, teamName: 'Bloc', pledge: 'PAPER', thrown: 'ROCK', victimCount: 0 },
    ];
    expect(talk.betrayals.nodes).toEqual(publishTeams ? betrayals : []);
  },
);

test.each([
  [['RRPPS', 'PPRR.', 'RS...'], { round: 1, kind: 'NARROW_ESCAPE' }],
  [['PPPPR', 'RRRR.', 'PPRR.', 'RS...'], { round: 3, kind: 'BIGGEST_CUT' }],
])('the turning point of %j is %j', async (rounds, turningPoint) => {
  const game = await TestGame.start(league, NAMES);
  await play(game, rounds);
  expect((await read(game)).story.turningPoint).toEqual(turningPoint);
});
