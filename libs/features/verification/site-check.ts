import { Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import { games } from '@throwdown/games';
import { type Findings, type RatingFigure, verifyLeague } from './league-check';
import { compareSeasons, type ReadTable } from './seasons/shown-seasons';

// In a league that is being played, the table can move on between the events' download and its own.
const ATTEMPTS = 3;
// Glicko-2 is worked out in floating point, which may differ in its last digits between machines.
const TOLERANCE = 1e-6;

const RATINGS = `query ($slug: String!, $game: Game!, $after: String) {
  it: league(slug: $slug) {
    rows: ratings(game: $game, first: 1000, after: $after) {
      nodes { player { id } value exact }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

interface RatingRow {
  player: { id: string };
  value: number;
  exact: string | null;
}

interface Page<Row> {
  nodes: Row[];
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

function readerOf(site: URL, headers: Headers): ReadTable {
  return async <Row, More>(query: string, variables: object) => {
    const rows: Row[] = [];
    for (let after: string | null = null; ;) {
      const response = await ask(new URL('/graphql', site), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ query, variables: { ...variables, after } }),
      });
      const { data } = (await response.json()) as {
        data?: { it: (More & { rows: Page<Row> }) | null } | null;
      };
      if (!data) throw new Error(`${site.origin} did not give its tables.`);
      if (!data.it) return null;
      rows.push(...data.it.rows.nodes);
      if (!data.it.rows.pageInfo.hasNextPage) return { ...data.it, rows };
      after = data.it.rows.pageInfo.endCursor;
    }
  };
}

async function shownRatings(read: ReadTable, slug: string): Promise<RatingFigure[]> {
  const figures: RatingFigure[][] = [];
  for (const { id: game } of Object.values(games)) {
    const { rows = [] } = (await read<RatingRow, object>(RATINGS, { slug, game })) ?? {};
    figures.push(rows.map(({ player, value, exact }) => ({ game, playerId: player.id, value, exact })));
  }
  return figures.flat();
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

/** Checks the events of the league at this address, and that the site's ratings, tables and champions are those that they give. */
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
    const read = readerOf(site, {
      ...signedIn,
      'throwdown-position': headers.get('throwdown-position') ?? '',
    });
    const problem =
      compare(findings.ratings, await shownRatings(read, slug)) ??
      (await compareSeasons(read, findings.seasons));
    if (!problem || attempt === ATTEMPTS) return { ...findings, problem };
  }
}
