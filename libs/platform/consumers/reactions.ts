import { type Database, insertRows, type Sql, sql } from '@throwdown/database';
import { isPurged, type Position } from '@throwdown/event-log';
import { type Checkpoint, readCheckpoints, saveCheckpoints } from './checkpoints';
import type { Reactor } from './consumer';
import type { ConsumerParts } from './projector';
import type { Source } from './source';

/** Reactors keep no rows, so they have nothing to rebuild and only one version. */
export const REACTOR_VERSION = 1;

/** A reactor that is new, or new to this epoch, starts at the head of every league: the past sets nothing off. */
export async function enrolReactors(db: Database, epoch: string, names: readonly string[]): Promise<void> {
  await db.query(sql`
    with enrolled as (
      insert into reactors select unnest(${names}::text[]), ${epoch} on conflict do nothing returning name
    )
    insert into checkpoints (league_id, consumer, epoch, version, position)
    select league_id, name, ${epoch}, ${REACTOR_VERSION}::int, position from league_heads, enrolled
    where closure is distinct from 'PURGED'
    -- After a restore, one that was behind when the backup was made goes on from where it was.
    on conflict (league_id, consumer) do update set epoch = excluded.epoch`);
}

/** The statement by which a league that comes with a past has that past set nothing off. */
export function startReactorsAt({ epoch, leagueId, position }: Position, names: readonly string[]): Sql {
  return insertRows(
    'checkpoints',
    names.map((consumer) => ({ leagueId, consumer, epoch, version: REACTOR_VERSION, position })),
  );
}

/** Runs reactors at least once for each event: a checkpoint moves only after the commands have been carried out. */
export async function react<Context>(
  { db, log, logger }: ConsumerParts,
  context: Context,
  reactors: readonly Reactor<Context>[],
  { leagueId, source, retry }: { leagueId: string; source: Source; retry: boolean },
): Promise<void> {
  const stored = await readCheckpoints(db, leagueId);
  if (reactors.some(({ name }) => !stored.has(name)) && (await isPurged(db, leagueId))) return;
  const moved: Checkpoint[] = [];
  for (const reactor of reactors) {
    const old = stored.get(reactor.name);
    if (old?.error && !retry) continue;
    let position = old?.position ?? 0;
    let error: string | null = null;
    try {
      for (let events = await source(position, db); events.length > 0; events = await source(position, db)) {
        const handled = events.filter(({ type, imported }) => !imported && reactor.handles.includes(type));
        if (handled.length > 0) await reactor.react(context, handled, leagueId);
        position += events.length;
      }
    } catch (err) {
      logger.error({ err, leagueId, reactor: reactor.name }, 'A reactor has stopped');
      error = String(err);
    }
    if (position === (old?.position ?? 0) && error === null) continue;
    moved.push({
      leagueId,
      consumer: reactor.name,
      epoch: log.epoch,
      version: REACTOR_VERSION,
      position,
      error,
    });
  }
  if (moved.length === 0) return;
  await db.transaction(async (tx) => {
    // Losing this commit only means reacting again.
    await tx.send(sql`set local synchronous_commit = off`);
    await saveCheckpoints(tx, moved);
  });
}
