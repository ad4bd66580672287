import { LEAGUE_IN_KEY, LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { inGroups, json, raw, type Sql, sql } from '@throwdown/database';
import { cloudEventType, type Position, type RecordedEvent, toCloudEvent } from '@throwdown/event-log';
import { lookup, type Lookup, type Platform, query } from '@throwdown/runtime';

const LINES_AT_ONCE = 2000;

export interface Selection {
  readonly leagueId: string;
  /** Types as the log names them, such as `ThrowSealed`. */
  readonly types?: readonly string[] | undefined;
  readonly matchId?: string | null | undefined;
}

interface Stretch extends Selection {
  readonly after: number;
  readonly limit: number;
}

function asked(selections: readonly Selection[]): Sql {
  return sql`jsonb_to_recordset(${json(selections.map((each, key) => ({ ...each, key })))})
    as asked (key int, "leagueId" text, types text[], "matchId" text, after bigint, "limit" int)`;
}

const OF_TYPE = sql`(asked.types is null or type = any(asked.types))`;
// Two conditions and not one with an or, so that each can use its own index.
const OF_LEAGUE = sql`events where asked."matchId" is null and league_id = asked."leagueId" and ${OF_TYPE}`;
const OF_MATCH = sql`events where stream_id = asked."matchId" and stream_type = 'match' and league_id = asked."leagueId" and ${OF_TYPE}`;

function eventsIn(order: 'asc' | 'desc'): Lookup<Stretch, RecordedEvent[]> {
  const [beyond, way] = [raw(order === 'asc' ? '>' : '<'), raw(order)];
  return lookup(LEAGUE_IN_KEY, async ({ log }, stretches: readonly Stretch[]) => {
    const from = sql`
      ${asked(stretches)}, lateral (
        (select * from ${OF_LEAGUE} and position ${beyond} asked.after order by position ${way} limit asked.limit)
        union all
        (select * from ${OF_MATCH} and position ${beyond} asked.after order by version ${way} limit asked.limit)
      ) found
      order by key, position ${way}`;
    const rows = await log.select<RecordedEvent & { key: number }>(from, { columns: sql`key` });
    return inGroups([...stretches.keys()], rows, ({ key }) => key);
  });
}

export const Events = eventsIn('asc');

/** Newest first, so that here `after` is the position to go back from. */
export const EarlierEvents = eventsIn('desc');

export const EventCounts = lookup(LEAGUE_IN_KEY, async ({ db }, selections: readonly Selection[]) => {
  const rows = await db.query<{ count: number }>(sql`
    select (select count(*) from ${OF_LEAGUE}) + (select count(*) from ${OF_MATCH}) as count
    from ${asked(selections)} order by key`);
  return rows.map(({ count }) => count);
});

export const Heads = lookup(LEAGUE_IS_KEY, ({ log }, leagueIds: readonly string[]) => log.heads(leagueIds));

/** The log's name for each published type, or null if there is no such type. */
export const EventTypes = lookup(NO_LEAGUE, async ({ features }, published: readonly string[]) => {
  const types = features.flatMap(({ events = {} }) => Object.keys(events));
  return published.map((name) => types.find((type) => cloudEventType(type) === name) ?? null);
});

/** The events after `from`, and up to the position. */
interface Lines extends Position {
  readonly from: number;
}

async function* linesUpTo(
  platform: Platform,
  { epoch, leagueId, position, from }: Lines,
): AsyncGenerator<string> {
  for (let after = from; after < position; after += LINES_AT_ONCE) {
    const stretch = { leagueId, after, limit: Math.min(LINES_AT_ONCE, position - after) };
    const [events = []] = await platform.query(Events, [stretch]).catch((err: unknown) => {
      platform.logger.error({ err, leagueId }, 'A download of events was cut short');
      throw err;
    });
    yield events.map((event) => `${JSON.stringify(toCloudEvent(event, epoch))}\n`).join('');
  }
}

/** A league's CloudEvents, one to a line. They are read only as they are taken. */
export const EventLines = query(LEAGUE_IN_KEY, async (platform, lines: Lines) => linesUpTo(platform, lines));
