import { insertRows, type Queryable, sql, type Sql, type Transaction } from '@throwdown/database';

/** How far one consumer has come in one league. It counts only in its epoch, and for its version of the consumer. */
export interface Checkpoint {
  readonly leagueId: string;
  readonly consumer: string;
  readonly epoch: string;
  readonly version: number;
  readonly position: number;
  /** Why the consumer has stopped here, if it has. */
  readonly error: string | null;
}

export async function readCheckpoints(db: Queryable, leagueId: string): Promise<Map<string, Checkpoint>> {
  const rows = await db.query<Checkpoint>(sql`select * from checkpoints where league_id = ${leagueId}`);
  return new Map(rows.map((row) => [row.consumer, row]));
}

/** The position that a consumer has reached, for a statement that reads its rows too. 0 if they are of another epoch. */
export function checkpointOf(leagueId: string, consumer: string): Sql {
  return sql`coalesce((
    select position from checkpoints
    where league_id = ${leagueId} and consumer = ${consumer} and epoch = (select epoch from log_epoch)), 0)`;
}

export async function saveCheckpoints(tx: Transaction, checkpoints: readonly Checkpoint[]): Promise<void> {
  if (checkpoints.length === 0) return;
  await tx.send(sql`
    ${insertRows('checkpoints', checkpoints)}
    on conflict (league_id, consumer) do update
    set epoch = excluded.epoch, version = excluded.version, position = excluded.position, error = excluded.error`);
}

export interface Lag {
  readonly leagueId: string;
  readonly consumer: string;
  readonly head: number;
  readonly position: number;
  readonly error: string | null;
}

/** Every league in which one of these consumers is behind the head. */
export function findLag(
  db: Queryable,
  epoch: string,
  consumers: readonly { name: string; version: number }[],
  heads = sql`league_heads`,
): Promise<Lag[]> {
  return db.query<Lag>(sql`
    select h.league_id, wanted.consumer, h.position as head, coalesce(c.position, 0) as position, c.error
    from ${heads} h
    cross join unnest(${consumers.map(({ name }) => name)}::text[], ${consumers.map(({ version }) => version)}::int[])
      as wanted (consumer, version)
    left join checkpoints c
      on c.league_id = h.league_id and c.consumer = wanted.consumer and c.epoch = ${epoch} and c.version = wanted.version
    where coalesce(c.position, 0) < h.position`);
}
