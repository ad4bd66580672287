import { pick, seededRandom } from '@throwdown/random';
import { Client, type Data, foundLeague, until } from '@throwdown/testing';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { check } from '../measure';
import { usageOf } from '../usage';
import { Visitor } from '../clients/visitor';

const IN_PLAY = `query ($slug: String!) { league(slug: $slug) {
  matches(status: IN_PLAY) { nodes { id wait { round } seats { nodes { player { id } } } } }
} }`;
const STAGE = 'query ($id: ID!) { stage(id: $id) { status } }';
const DEMO = `{ league(slug: "demo") {
  currentSeason { id } matches(game: WORD_RPS, status: FINISHED, first: 1) { nodes { id } }
} }`;
const RACE = 'query ($id: ID!) { season(id: $id) { race { contenders { nodes { chances { first } } } } } }';
const HANDS = ['ROCK', 'PAPER', 'SCISSORS'];

/** A club signs up and plays a round robin, all over HTTP. Each player looks at each of their matches, and at a table. */
async function playSeason(lab: Lab, url: string): Promise<void> {
  const names = Array.from({ length: Math.max(4, lab.scaled(8) * 2) }, (_, index) => `Player ${index + 1}`);
  const { id: leagueId, slug, organizer, players } = await foundLeague(url, names);
  const tokens = new Map(Object.values(players).map(({ playerId, token }) => [playerId, token]));
  const stages = [
    { name: 'Division', game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds: [...tokens.keys()] },
  ];
  const input = { leagueId, name: 'Spring', stages, start: true };
  const { season } = await organizer.mutate('seasonCreate', input, 'season { id stages { id } }');
  const stageId: string = season.stages[0].id;
  const home = `/leagues/${slug}`;
  const tables = [home, `${home}/ratings`, `${home}/seasons/${season.id}/stages/${stageId}`];

  const visitor = new Visitor(lab, url);
  const random = seededRandom('season');
  const seen = new Set<string>();
  for (;;) {
    const matches: Data[] = await until(async () => {
      const { nodes } = (await organizer.query(IN_PLAY, { slug })).league.matches;
      if (nodes.length > 0) return nodes;
      return (await organizer.query(STAGE, { id: stageId })).stage.status === 'FINISHED' && [];
    });
    if (matches.length === 0) break;
    const playing = matches.filter(({ wait }) => wait !== null);
    await Promise.all(
      playing.map(async ({ id: matchId, wait: { round }, seats }) => {
        for (const { player } of seats.nodes) {
          const token = tokens.get(player.id);
          if (round === 1) {
            await visitor.view(`/matches/${matchId}`, 'Player ', token);
            await visitor.view(
              pick([...tables, `${home}/players/${player.id}`], random),
              'Test League',
              token,
            );
          }
          await visitor.throw({ matchId, playerId: player.id, round, choice: pick(HANDS, random) }, token);
        }
        seen.add(matchId);
      }),
    );
  }
  check(seen.size === (names.length * (names.length - 1)) / 2, 'every fixture to be played');
  await organizer.mutate('seasonClose', { seasonId: season.id });
}

/** Each of these loads something that a site holds only once it is asked for. */
async function useExtras(lab: Lab, url: string): Promise<void> {
  const { league } = await new Client(url).query(DEMO);
  const visitor = new Visitor(lab, url);
  await visitor.send(RACE, { id: league.currentSeason.id }, '"first":');
  await visitor.view(`/matches/${league.matches.nodes[0].id}/review`, 'chances');
  await visitor.view('/puzzle', 'Which letter wins');
  const picture = await fetch(`${url}/previews/league/demo`);
  check(picture.headers.get('content-type') === 'image/png', 'a preview to be drawn');
  await picture.arrayBuffer();
}

/** What `npm start` needs of its host, from an empty folder on. */
export async function* memory(lab: Lab): AsyncIterable<Finding> {
  const { url, service } = await lab.define('serve --demo', { DATA_DIR: lab.path() });
  let peak = 0;
  // A process keeps its own peak, so looking often matters only for one that ends.
  const look = (): number => (peak = Math.max(peak, usageOf(service).peakMegabytes));
  const timer = setInterval(look, 200);
  lab.afterwards(() => clearInterval(timer));
  await service.start();
  await new Visitor(lab, url).view('/leagues/demo', 'Ratings');
  check(look() > 0, 'to find the process');
  yield {
    name: 'Peak memory of all processes, through a first start with the demo',
    unit: 'MB',
    ours: [look()],
  };
  await playSeason(lab, url);
  const name = "Peak memory of all processes, through that and a club's season";
  yield { name, unit: 'MB', ours: [look()], target: { atMost: 512 } };
  await useExtras(lab, url);
  yield {
    name: 'The same, after a race, a review, the puzzle and a link preview',
    unit: 'MB',
    ours: [look()],
  };
}
