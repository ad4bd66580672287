// What is asked of a server that has kept a statement waiting. Each is asked on a connection of its own, and ends it.
import postgres from 'postgres';

const PROBE_SECONDS = 5;

async function countRows(
  probe: postgres.Sql,
  question: postgres.PendingQuery<postgres.Row[]>,
): Promise<number> {
  const [outcome] = await Promise.allSettled([question.execute(), probe.end({ timeout: PROBE_SECONDS })]);
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value.length;
}

/** Whether a statement of ours is running, in a transaction at least this old. */
export async function isBusy(probe: postgres.Sql, forMs: number): Promise<boolean> {
  const running = probe`
    select from pg_stat_activity
    where datname = current_database() and usename = session_user and pid <> pg_backend_pid()
      and state not like 'idle%' and wait_event is distinct from 'ClientRead'
      and coalesce(xact_start, '-infinity') < now() - ${forMs}::int * interval '1 millisecond'`;
  try {
    return (await countRows(probe, running)) > 0;
  } catch (error) {
    // A refusal, such as for too many connections, shows a server that is alive.
    if (error instanceof postgres.PostgresError) return true;
    throw error;
  }
}

/**
 * Ends our sessions that have waited this long for the rest of a statement, and counts them. PostgreSQL calls such a
 * session active, so its limit on idle transactions does not apply, and the session would keep its locks.
 */
export function endStalledSessions(probe: postgres.Sql, forMs: number): Promise<number> {
  return countRows(
    probe,
    probe`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and starts_with(application_name, current_setting('application_name'))
        and pg_has_role(usesysid, 'usage') and state = 'active' and wait_event = 'ClientRead'
        and state_change < now() - ${forMs}::int * interval '1 millisecond'`,
  );
}

export function endSessionsNamed(probe: postgres.Sql, names: readonly string[]): Promise<number> {
  return countRows(
    probe,
    probe`select pg_terminate_backend(pid) from pg_stat_activity where application_name in ${probe(names)}`,
  );
}
