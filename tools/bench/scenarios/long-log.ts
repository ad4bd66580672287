import { Projector } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { seededRandom } from '@throwdown/random';
import { Club, nth } from '../club';
import { Emmett } from './emmett';
import type { Finding } from '../findings';
import { type Lab, type Process, tidy, megabytesOf } from '../lab';
import { check, inTurn, latency, timed } from '../measure';
import { playDiplomatic, playSeason } from '../play';
import { Visitor } from '../clients/visitor';

const STANDINGS = `query ($id: ID!) { stage(id: $id) { standings { nodes {
  rank player { id name } points played wins draws losses movement form
} } } }`;
const HISTORY = `query ($id: ID!) { player(id: $id) { rating(game: DIPLOMATIC_RPS) {
  history(first: 20, newestFirst: true) { nodes { at value change result } totalCount }
} } }`;

/** A rebuild that wrote nothing would leave these. */
const DAMAGES = [
  sql`update ratings set value = value + 1 where ctid = (select ctid from ratings limit 1)`,
  sql`update match_seats set throws = throws || 'R' where ctid = (select ctid from match_seats limit 1)`,
  sql`delete from standings where ctid = (select ctid from standings limit 1)`,
];

interface Site {
  readonly database: { DATABASE_URL: string };
  readonly club: Club;
  /** The divisions of its latest season. */
  readonly stageIds: readonly string[];
}

/** A site whose one league has played, throw by throw, seasons of Word RPS and as many events of Diplomatic games. */
async function siteOf(lab: Lab, events: number): Promise<Site> {
  const database = await lab.newDatabase();
  const club = await Club.found(await lab.open(database), 200);
  const random = seededRandom('long log');
  let stageIds: string[] = [];
  for (let before; (before = await club.events()) < events;) {
    stageIds = await playSeason(club, random);
    const even = Math.min(2 * (await club.events()) - before, events);
    do await playDiplomatic(club, 2, random);
    while ((await club.events()) < even);
  }
  await tidy(club.platform.db);
  return { database, club, stageIds };
}

async function* rebuilding(lab: Lab, { database, club }: Site): AsyncIterable<Finding> {
  const { platform, leagueId } = club;
  const { db } = platform;
  const events = await club.events();
  const [{ bytes = NaN } = {}] = await db.query<{ bytes: number }>(
    sql`select pg_database_size(current_database()) as bytes`,
  );
  yield { name: 'Events in the long log', unit: 'events', ours: [events] };
  yield { name: 'Disk for an event, with indexes and read tables', unit: 'bytes', ours: [bytes / events] };

  const emmett = await Emmett.open(lab, database.DATABASE_URL);
  await emmett.copyLog(db);
  const types = platform.features.flatMap((feature) => Object.keys(feature.events ?? {}));
  const totals = async (): Promise<string> =>
    JSON.stringify(
      await db.query(sql`
        select (select md5(string_agg(r::text, '' order by player_id, game)) from ratings r) as ratings,
          (select sum(length(throws)) from match_seats) as throws, (select count(*) from fixture_matches) as fixtures,
          (select md5(string_agg(digest, '' order by table_id, player_id)) from standings) as standings`),
    );
  const live = await totals();
  const { ours, inBatches, byEvent } = await inTurn(
    { runs: 3, warmUps: 0 },
    {
      async ours() {
        for (const damage of DAMAGES) {
          const before = await totals();
          await db.query(damage);
          check((await totals()) !== before, `a change from: ${damage.text}`);
        }
        await tidy(db);
        const ms = await timed(() => new Projector(platform, platform.projections).rebuild(leagueId));
        check((await totals()) === live, 'the rebuilt tables to equal the live ones');
        return (events / ms) * 1000;
      },
      inBatches: () => tidy(db).then(() => emmett.countInBatches(events)),
      byEvent: () => emmett.countPerSecond(types, lab.scaled(2)),
    },
  );
  const [name, unit] = ["Rebuilding every projection, against Emmett's consumer only counting", 'events/s'];
  yield {
    name: `${name}, with a checkpoint a batch`,
    unit,
    ours,
    baseline: inBatches,
    target: { atLeast: 3 },
  };
  yield { name: `${name}, with a checkpoint an event`, unit, ours, baseline: byEvent };
}

interface Served extends Site {
  readonly api: Process;
  readonly visitor: Visitor;
}

async function* reading(lab: Lab, long: Site, short: Site): AsyncIterable<Finding> {
  const serve = async (site: Site): Promise<Served> => {
    const api = await lab.start('api', site.database);
    return { ...site, api, visitor: new Visitor(lab, api.url) };
  };
  const [ours, baseline] = [await serve(long), await serve(short)];
  const compare = async (
    name: string,
    unit: string,
    sample: (site: Served) => Promise<number>,
  ): Promise<Finding> => {
    const sides = { ours: () => sample(ours), baseline: () => sample(baseline) };
    const samples = await inTurn({ runs: 7, warmUps: 3 }, sides);
    return { name: `${name}, against a log a tenth as long`, unit, ...samples, target: { atMost: 1.2 } };
  };
  const count = lab.scaled(100);

  yield await compare('Standings', 'ms', ({ visitor, stageIds }) =>
    latency(count, (index) => visitor.send(STANDINGS, { id: nth(stageIds, index) }, '"played":9')),
  );
  yield await compare('Rating history', 'ms', ({ visitor, club }) =>
    latency(count, (index) => visitor.send(HISTORY, { id: nth(club.playerIds, index) }, '"change":')),
  );
  yield await compare("The api's memory", 'MB', ({ api }) => megabytesOf(api));
}

export async function* longLog(lab: Lab): AsyncIterable<Finding> {
  const short = await siteOf(lab, lab.scaled(30_000));
  const long = await siteOf(lab, lab.scaled(300_000));
  yield { name: 'Events in the short log', unit: 'events', ours: [await short.club.events()] };
  yield* reading(lab, long, short);
  yield* rebuilding(lab, long);
}
