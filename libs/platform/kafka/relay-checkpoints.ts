import { Lease, type Migrations, type Queryable, sql } from '@throwdown/database';

export const kafkaMigrations: Migrations = {
  name: 'kafka',
  steps: [
    `
    -- How far each league has been sent to Kafka, and which worker is sending more of it just now.
    create table relay_checkpoints (
      league_id text collate "C" primary key,
      epoch text not null,
      position bigint not null,
      claim text,
      claimed_until timestamptz
    );
    `,
  ],
};

export interface RelayCheckpoint {
  readonly leagueId: string;
  readonly position: number;
}

const LEASE_MS = 10_000;

// No wait for the disk: losing one of these commits only means sending again.
const withoutSync = sql`set_config('synchronous_commit', 'off', true) is not null`;

/** Leagues with events that Kafka does not have yet, and how many. */
export function findUnsent(
  db: Queryable,
  epoch: string,
  heads = sql`league_heads`,
): Promise<{ leagueId: string; count: number }[]> {
  return db.query(sql`
    select h.league_id, h.position - coalesce(r.position, 0) as count
    from ${heads} h left join relay_checkpoints r on r.league_id = h.league_id and r.epoch = ${epoch}
    where h.position > coalesce(r.position, 0)`);
}

/** Claims those of the leagues that no other worker is sending. */
export function claimLeagues(
  db: Queryable,
  epoch: string,
  lease: Lease,
  leagueIds: readonly string[],
): Promise<RelayCheckpoint[]> {
  return db.query(sql`
    insert into relay_checkpoints as r
    select league_id, ${epoch}, 0, ${lease.values(LEASE_MS)}
    from unnest(${leagueIds}::text[]) as league_id where ${withoutSync} order by league_id collate "C"
    on conflict (league_id) do update
    set epoch = excluded.epoch, ${lease.take(LEASE_MS)},
      position = case when r.epoch = excluded.epoch then r.position else 0 end
    where ${Lease.isFree('r')} or r.epoch <> excluded.epoch
    returning league_id, position`);
}

/** Gives the leagues back at these positions. A claim that has passed to another worker changes nothing. */
export async function releaseLeagues(
  db: Queryable,
  lease: Lease,
  checkpoints: readonly RelayCheckpoint[],
): Promise<void> {
  await db.query(sql`
    with held as (
      select league_id, sent.position from relay_checkpoints
      join unnest(
        ${checkpoints.map(({ leagueId }) => leagueId)}::text[], ${checkpoints.map(({ position }) => position)}::bigint[]
      ) as sent (league_id, position) using (league_id)
      where ${lease.isHeld} and ${withoutSync}
      -- In the order of claiming, so that two workers cannot deadlock.
      order by league_id for update of relay_checkpoints
    )
    update relay_checkpoints r set position = held.position, ${Lease.release}
    from held where r.league_id = held.league_id`);
}

/** A new topic is empty, so the whole log is to be sent again. */
export async function forgetWhatWasSent(db: Queryable): Promise<void> {
  await db.query(sql`delete from relay_checkpoints`);
}
