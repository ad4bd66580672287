import { NO_LEAGUE } from '@throwdown/access';
import { join, raw, type Sql, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { currentPlayers, leagueOrganizers, Leagues } from '@throwdown/leagues';
import { type DataSubject, type Personal, type Platform, query } from '@throwdown/runtime';

const SEARCHED_AT_ONCE = 2000;

interface OwnPlayer {
  /** The id of a seat: their player's, or that of one who was merged into it. */
  readonly askedId: string;
  readonly id: string;
  readonly leagueId: string;
  readonly claimedAt: Date | null;
}

function theirs({ by }: Personal, person: DataSubject): Sql {
  if (typeof by === 'function') return by(person);
  const ids = [person.accountId, ...person.playerIds];
  return join(
    by.map((name) => sql`${raw(name)} = any(${ids}::text[])`),
    ' or ',
  );
}

/** An organizer can hand a seat on, so a choice is given by the rule of the board: only if this account made it. */
function madeByAccount(players: readonly OwnPlayer[]): Sql {
  const seats = players.map(({ askedId, id, claimedAt }) => {
    const since = claimedAt
      ? sql`recorded_at > ${claimedAt} and secret->>'withoutAccount' is null`
      : sql`true`;
    return askedId === id ? sql`(data->>'playerId' = ${id} and ${since})` : sql`false`;
  });
  return sql`type = 'ThrowSealed' and (${join([sql`false`, ...seats], ' or ')})`;
}

async function* eventsNaming(
  { log }: Platform,
  leagueId: string,
  accountId: string,
  players: readonly OwnPlayer[],
): AsyncGenerator<object> {
  const patterns = [accountId, ...players.map(({ askedId }) => askedId)].map((id) => `%"${id}"%`);
  const columns = sql`case when ${madeByAccount(players)} then secret end as sealed`;
  const [head = 0] = await log.heads([leagueId]);
  for (let after = 0; after < head; after += SEARCHED_AT_ONCE) {
    const events = await log.select<RecordedEvent & { sealed: object | null }>(
      sql`events where league_id = ${leagueId} and position > ${after} and position <= ${after + SEARCHED_AT_ONCE}
        and data::text like any(${patterns}::text[]) order by position`,
      { columns },
    );
    for (const { position, type, occurredAt, data, sealed } of events)
      yield {
        league_id: leagueId,
        position,
        type,
        occurred_at: new Date(occurredAt),
        data,
        sealed: sealed ?? undefined,
      };
  }
}

/** A JSON array with an item to a line. */
async function* list(items: AsyncIterable<object> | Iterable<object>): AsyncGenerator<string> {
  let before = '[\n';
  for await (const item of items) {
    yield `${before}    ${JSON.stringify(item)}`;
    before = ',\n';
  }
  yield before === ',\n' ? '\n  ]' : '[]';
}

async function* personalData(platform: Platform, accountId: string): AsyncGenerator<string> {
  const { db, clock, features } = platform;
  const players = await db.query<OwnPlayer>(sql`
    select asked_id, id, league_id, claimed_at from ${currentPlayers} p
    where account_id = ${accountId} or removed_account_id = ${accountId}`);
  const person = { accountId, playerIds: players.map(({ askedId }) => askedId) };
  const organized = await db.query<{ leagueId: string }>(
    sql`select league_id from ${leagueOrganizers} o where account_id = ${accountId}`,
  );
  const leagueIds = new Set([...players, ...organized].map(({ leagueId }) => leagueId));

  yield `{\n  "format": "throwdown-personal-data",\n  "version": 1,\n  "exported_at": "${new Date(clock.now()).toISOString()}"`;
  for (const [table, use] of features.flatMap(({ tables = {} }) => Object.entries(tables))) {
    if (use.person === 'NONE') continue;
    const found = await db.query<{ row: { league_id?: string | null } }>(sql`
      select to_jsonb(${raw(table)}.*) - ${use.person.except ?? []}::text[] as row from ${raw(table)} where ${theirs(use.person, person)}`);
    for (const { row } of found) if (row.league_id) leagueIds.add(row.league_id);
    yield `,\n  "${table}": `;
    yield* list(found.map(({ row }) => row));
  }

  const leagues = await platform.query(Leagues, [...leagueIds]);
  yield ',\n  "leagues": ';
  yield* list(
    leagues.flatMap((league) => (league ? { id: league.id, slug: league.slug, name: league.name } : [])),
  );
  async function* events(): AsyncGenerator<object> {
    for (const leagueId of leagueIds)
      yield* eventsNaming(
        platform,
        leagueId,
        accountId,
        players.filter((player) => player.leagueId === leagueId),
      );
  }
  yield ',\n  "events": ';
  yield* list(events());
  yield '\n}\n';
}

async function* logged(platform: Platform, accountId: string): AsyncGenerator<string> {
  try {
    yield* personalData(platform, accountId);
  } catch (err) {
    platform.logger.error({ err }, "The download of a person's data was cut short");
    throw err;
  }
}

/** All that the site holds on an account, as pieces of one JSON document. It is theirs even in a league that they have lost. */
export const PersonalData = query(NO_LEAGUE, async (platform, accountId: string) =>
  logged(platform, accountId),
);
