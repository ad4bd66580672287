import { checkBackup } from '@throwdown/backup';
import { sql } from '@throwdown/database';
import { type CloudEvent, cloudEventSchema } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import type { Data } from '@throwdown/testing';
import type { Evidence } from './checks';
import { FullSite } from './full-site';
import type { Play } from './play';
import type { Site } from './site';

const ANTE_RATINGS = `query ($slug: String!) {
  league(slug: $slug) { ratings(game: DIPLOMATIC_RPS, first: 50) { nodes { exact } } }
}`;

interface Row {
  readonly table: string;
  readonly cells: Record<string, unknown>;
}

function addressesOf(site: Site, { clubs }: Play): string[] {
  return clubs.map(({ league }) => `${site.parts.apis[0].url}/leagues/${league.slug}`);
}

/** The public events of the league at an address. */
export async function readEvents(address: string): Promise<CloudEvent[]> {
  const lines = (await (await fetch(`${address}/events.ndjson`)).text()).trim().split('\n');
  return lines.map((line) => cloudEventSchema.parse(JSON.parse(line)));
}

/** The public events of every league. */
export async function readLog(site: Site, play: Play): Promise<CloudEvent[]> {
  return (
    await site.waitFor('the events', () => Promise.all(addressesOf(site, play).map(readEvents)))
  ).flat();
}

/** Every row of every projection. A backup reaches them on either database. */
async function readProjections({ parts: { machine, settings } }: Site): Promise<string[]> {
  const tables = features.flatMap(({ projections = [] }) => projections).flatMap((each) => each.tables);
  const file = machine.path();
  await machine.output(['backup', file], settings);
  const rows: Row[] = [];
  let [table, columns] = ['', [] as readonly string[]];
  await checkBackup(file, async (entry) => {
    if (typeof entry !== 'string')
      [table, columns] = 'table' in entry ? [entry.table, entry.columns] : ['', []];
    else if (tables.includes(table)) {
      const values: unknown[] = JSON.parse(entry);
      rows.push({ table, cells: Object.fromEntries(columns.map((name, at) => [name, values[at]])) });
    }
  });
  return asRead(rows).map(({ table, cells }) => `${table} ${JSON.stringify(Object.values(cells))}`);
}

/** A replay of ratings drafts its figures beside the old ones, and a rebuild needs none. This keeps those that count. */
function asRead(rows: readonly Row[]): Row[] {
  const finished = new Set(
    rows.flatMap(({ table, cells }) => (table === 'rating_replays' ? [cells['id']] : [])),
  );
  return rows.flatMap(({ table, cells }) => {
    if (table !== 'rating_points') return table === 'rating_replays' ? [] : { table, cells };
    const current = (name: string): string =>
      finished.has(cells['replay_id']) && `next_${name}` in cells ? `next_${name}` : name;
    const names = Object.keys(cells).filter((name) => !/^(replay_id$|next_)/.test(name));
    return { table, cells: Object.fromEntries(names.map((name) => [name, cells[current(name)]])) };
  });
}

/** All that the checks look at, from a site where play has ended. It rebuilds the projections, so that comes last. */
export async function gatherEvidence(site: Site, play: Play): Promise<Evidence> {
  const { machine, settings } = site.parts;
  await site.caughtUp();
  const [log, topic, liveRows, verdicts, anteRatings] = await Promise.all([
    readLog(site, play),
    site instanceof FullSite ? site.waitFor('the topic', () => site.cluster.read()) : null,
    readProjections(site),
    Promise.all(addressesOf(site, play).map((address) => machine.run(['verify', address]))),
    Promise.all(
      play.clubs.map(async ({ league: { slug } }) => {
        const { league } = await play.callers.query(ANTE_RATINGS, { slug });
        return league.ratings.nodes.map(({ exact }: Data) => exact);
      }),
    ),
  ]);
  // Otherwise a rebuild that wrote nothing would pass.
  const damaged = await site.meddle(sql`
    update match_seats set throws = throws || 'R' where ctid = (select ctid from match_seats limit 1) returning 1`);
  if (damaged.length === 0) throw new Error('There was no row to damage before the rebuild.');
  await machine.output(['rebuild'], settings);
  const rebuiltRows = await readProjections(site);
  return { ledger: site.ledger, log, topic, anteRatings, liveRows, rebuiltRows, verdicts };
}
