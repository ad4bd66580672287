import { Client } from '@throwdown/testing';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { inTurn, perSecond } from '../measure';
import { Visitor } from '../clients/visitor';

const LATEST = `query ($game: Game!) { league(slug: "demo") {
  matches(game: $game, status: FINISHED, first: 1) { nodes { id seats(first: 1) { nodes { player { id } } } } }
} }`;

/** The demo league's pages, signed out. The rules page has the same shell, and reads nothing of a league. */
export async function* pageViews(lab: Lab): AsyncIterable<Finding> {
  const { url } = await lab.start('serve --demo', { DATA_DIR: lab.path() });
  const visitor = new Visitor(lab, url);
  const views = (path: string, expected: string) => (): Promise<number> =>
    perSecond({ seconds: lab.scaled(1.5), atOnce: 8 }, () => visitor.view(path, expected));
  const viewsOfMatch = async (game: string): Promise<() => Promise<number>> => {
    const [match] = (await new Client(url).query(LATEST, { game })).league.matches.nodes;
    return views(`/matches/${match.id}`, `/players/${match.seats.nodes[0].player.id}`);
  };
  const { baseline, ...pages } = await inTurn(
    { runs: 3, warmUps: 1 },
    {
      'the league page': views('/leagues/demo', '/leagues/demo/players/'),
      "a Word RPS match's page": await viewsOfMatch('WORD_RPS'),
      "a Diplomatic game's page": await viewsOfMatch('DIPLOMATIC_RPS'),
      baseline: views('/rules', 'Diplomatic RPS'),
    },
  );
  for (const [page, ours] of Object.entries(pages)) {
    const name = `Views of ${page}, against the rules page`;
    yield { name, unit: 'views/s', ours, baseline, target: { atLeast: 0.5 } };
  }
}
