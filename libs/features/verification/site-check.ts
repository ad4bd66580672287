import { Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import { games } from '@throwdown/games';
import { type Findings, type RatingFigure, verifyLeague } from './league-check';

// In a league that is being played, the table can move on between the events' download and its own.
const ATTEMPTS = 3;
// Glicko-2 is worked out in floating point, which may differ in its last digits between machines.
const TOLERANCE = 1e-6;

const TABLE = `query ($slug: String!, $game: Game!, $after: String) {
  league(slug: $slug) {
    ratings(game: $game, first: 1000, after: $after) {
      nodes { player { id } value exact }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

interface TablePage {
  nodes: { player: { id: string }; value: number; exact: string | null }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

type Headers = Readonly<Record<string, string>>;

async function ask(url: URL, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((cause: Error) => {
    throw new Error(`${url.origin} cannot be reached.`, { cause });
  });
  if (response.status === 404)
    throw new Error(
      `${url.href} answered 404. If the league is private, set THROWDOWN_TOKEN to a member's personal token.`,
    );
  if (!response.ok) throw new Error(`${url.href} answered ${response.status} ${response.statusText}.`);
  return response;
}

async function shownRatings(site: URL, slug: string, headers: Headers): Promise<RatingFigure[]> {
  const figures: RatingFigure[] = [];
  for (const { id: game } of Object.values(games)) {
    let page: TablePage | undefined;
    do {
      const response = await ask(new URL('/graphql', site), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ query: TABLE, variables: { slug, game, after: page?.pageInfo.endCursor } }),
      });
      page = ((await response.json()) as { data?: { league?: { ratings: TablePage } } }).data?.league
        ?.ratings;
      if (!page) throw new Error(`${site.origin} did not give the ratings of ${slug}.`);
      figures.push(
        ...page.nodes.map(({ player, value, exact }) => ({ game, playerId: player.id, value, exact })),
      );
    } while (page.pageInfo.hasNextPage);
  }
  return figures;
}

function compare(worked: readonly RatingFigure[], shown: readonly RatingFigure[]): string | null {
  const byPlayer = (figures: readonly RatingFigure[]): Map<string, RatingFigure> =>
    new Map(figures.map((figure) => [`${figure.game} rating of player ${figure.playerId}`, figure]));
  const [ours, theirs] = [byPlayer(worked), byPlayer(shown)];
  for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
    const [a, b] = [ours.get(name), theirs.get(name)];
    if (a && b && a.exact === b.exact && Math.abs(a.value - b.value) < TOLERANCE) continue;
    const [given, told] = [a, b].map((figure) => figure?.exact ?? figure?.value ?? 'none');
    return `The events give ${given} as the ${name}, and the site shows ${told}.`;
  }
  return null;
}

/** Checks the events of the league at this address, and that the site's ratings are those that they give. */
export async function verifySite(address: string, token?: string): Promise<Findings> {
  const slug = URL.canParse(address) && /^\/leagues\/([^/]+)/.exec(new URL(address).pathname)?.[1];
  if (!slug) throw new Error('Give the address of a league, such as https://rps.example.org/leagues/demo.');
  const site = new URL(address);
  const signedIn: Headers = token ? { authorization: `Bearer ${token}` } : {};

  for (let attempt = 1; ; attempt++) {
    const { body, headers } = await ask(new URL(`/leagues/${slug}/events.ndjson`, site), {
      headers: signedIn,
    });
    const input = body ? Readable.fromWeb(body) : Readable.from([]);
    const findings = await verifyLeague(createInterface({ input, crlfDelay: Infinity }));
    if (findings.problem) return findings;
    const problem = compare(
      findings.ratings,
      await shownRatings(site, slug, {
        ...signedIn,
        'throwdown-position': headers.get('throwdown-position') ?? '',
      }),
    );
    if (!problem || attempt === ATTEMPTS) return { ...findings, problem };
  }
}
