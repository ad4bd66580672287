import { LEAGUE_IN_KEY } from '@throwdown/access';
import { BATCH_ROWS, inBatches, type Queryable, sql } from '@throwdown/database';
import { type CsvRows, csvTime } from '@throwdown/graphql';
import { currentPlayers, latest, type Player } from '@throwdown/leagues';
import { query } from '@throwdown/runtime';

interface Roster {
  readonly leagueId: string;
  readonly withAddresses: boolean;
}

export const PLAYERS_HEADER = [
  'Player',
  'Kind',
  'Status',
  'Has account',
  'Added',
  'Updated',
  'Player id',
  'Email',
];

/** Those who were removed or erased are listed too, since results name them. */
async function* playerRows(db: Queryable, { leagueId, withAddresses }: Roster): AsyncGenerator<CsvRows> {
  const batches = inBatches<Player>((last) =>
    db.query(sql`
      select * from ${currentPlayers} p where league_id = ${leagueId} and asked_id = id
        and (name_key, id) > (${last?.nameKey ?? ''}::text, ${last?.id ?? ''}::text)
      order by name_key, id limit ${BATCH_ROWS}`),
  );
  for await (const players of batches) {
    yield players.map(({ id, name, kind, erased, removedAt, accountId, createdAt, updatedAt, email }) => [
      ...[
        name,
        kind,
        erased ? 'ERASED' : removedAt ? 'REMOVED' : 'ACTIVE',
        accountId === null ? 'no' : 'yes',
      ],
      ...[csvTime(createdAt), csvTime(latest(createdAt, updatedAt)), id],
      withAddresses ? email : null,
    ]);
  }
}

export const PlayerRows = query(LEAGUE_IN_KEY, async ({ db }, roster: Roster) => playerRows(db, roster));
