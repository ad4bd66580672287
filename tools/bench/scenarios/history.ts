import { nth } from '../club';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { inTurn, latency } from '../measure';
import { oldLeague, ROUNDS_PLAYED } from '../old-league';
import { Visitor } from '../clients/visitor';

const CARDS = 'nodes { id status startedAt winner { name } } pageInfo { hasNextPage } totalCount';
const LEAGUE_MATCHES = `query ($slug: String!) { league(slug: $slug) { matches(first: 24) { ${CARDS} } } }`;
const PLAYER_MATCHES = `query ($id: ID!) { player(id: $id) { matches(first: 12) { ${CARDS} } } }`;
const HEAD_TO_HEAD = `query ($id: ID!) { player(id: $id) {
  headToHead(first: 8) { nodes { opponent { name } wins draws losses } }
} }`;
const STANDINGS = `query ($id: ID!) { stage(id: $id) { standings { nodes {
  rank player { id name } points played wins draws losses movement form
} } } }`;

type Ask = (index: number) => Promise<unknown>;

/** What a signed-in member asks of a league of so many matches. Pages are mostly rendering, so queries are timed apart too. */
async function questionsTo(
  lab: Lab,
  matches: number,
): Promise<Record<'pages' | 'queries', Record<string, Ask>>> {
  const { club, seasonId, stageId, settings } = await oldLeague(lab, matches);
  const { slug, playerIds } = club;
  const visitor = new Visitor(lab, (await lab.start('serve', settings)).url);
  const member = nth(playerIds, 1);
  const view = (path: string, expected: string): Promise<string> =>
    visitor.view(`/leagues/${slug}${path}`, expected, member);
  const player = (index: number): { id: string } => ({ id: nth(playerIds, index) });
  return {
    pages: {
      "A player's page": (index) => view(`/players/${player(index).id}`, 'href="/matches/'),
      'The page of matches': () => view('/matches', 'href="/matches/'),
      "A stage's page in a late round": () => view(`/seasons/${seasonId}/stages/${stageId}`, 'Player 20'),
    },
    queries: {
      'Head-to-head': (index) => visitor.send(HEAD_TO_HEAD, player(index), '"wins":', member),
      "A player's matches": (index) =>
        visitor.send(PLAYER_MATCHES, player(index), '"hasNextPage":true', member),
      "A league's matches": () => visitor.send(LEAGUE_MATCHES, { slug }, '"hasNextPage":true', member),
      "A late round's standings": () =>
        visitor.send(STANDINGS, { id: stageId }, `"played":${ROUNDS_PLAYED},`, member),
    },
  };
}

export async function* history(lab: Lab): AsyncIterable<Finding> {
  const [long, short] = [
    await questionsTo(lab, lab.scaled(20_000)),
    await questionsTo(lab, lab.scaled(2000)),
  ];
  for (const [kind, count] of [
    ['queries', lab.scaled(20)],
    ['pages', lab.scaled(4)],
  ] as const) {
    for (const [name, ask] of Object.entries(long[kind])) {
      const samples = await inTurn(
        { runs: 7, warmUps: 3 },
        { ours: () => latency(count, ask), baseline: () => latency(count, short[kind][name] as Ask) },
      );
      yield {
        name: `${name}, against a tenth as many matches`,
        unit: 'ms',
        ...samples,
        target: { atMost: 1.2 },
      };
    }
  }
}
