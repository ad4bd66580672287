import { NO_LEAGUE } from '@throwdown/access';
import { throttle } from '@throwdown/accounts';
import { newAlarms, startReactorsAt, Turns } from '@throwdown/consumers';
import { insertRows, sqlState } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import { checkMayFound, registerLeague } from '@throwdown/leagues';
import { command, type Platform } from '@throwdown/runtime';
import { type Arrival, prepareArrival } from './arrival/prepare';
import { unsound } from './file/bad-file';
import { travellingTables } from './file/format';

/** In 15 minutes, by one account. */
const MOST_TRIES = 10;

/** A file takes far more memory open than shut, so a process opens one at a time. */
const turns = new Turns();

interface Imported {
  readonly leagueId: string;
  readonly pausedUntil: number | null;
}

async function store(
  { features, log }: Platform,
  unit: Unit,
  arrival: Arrival,
  slug: string,
  accountId: string,
): Promise<Result<Imported>> {
  const { leagueId, league, events, rows, alarms, pausedUntil } = arrival;
  const registered = await registerLeague(unit, { ...league, slug }, accountId, league.createdAt);
  if (!registered.ok)
    return registered.error.field === 'slug' ? registered : unsound(registered.error.message).refusal;

  const tables = travellingTables(features);
  const filled = [...rows].filter(([, some]) => some.length > 0);
  const isSliced = ([table]: [string, unknown]): boolean => tables.get(table)?.slicedBy !== undefined;
  const reactors = features.flatMap(({ reactors = [] }) => reactors.map(({ name }) => name));
  await unit.adopt(events, [
    ...filled.filter((each) => !isSliced(each)).map(([table, some]) => insertRows(table, some)),
    startReactorsAt({ epoch: log.epoch, leagueId, position: events.length }, reactors),
    newAlarms(unit, alarms),
  ]);
  for (const [table, some] of filled.filter(isSliced))
    await unit.writeMany(some, (slice) => insertRows(table, slice));
  return ok({ leagueId, pausedUntil });
}

/** Founds a league from a file, all or nothing. The caller becomes its only organizer. */
export const ImportLeague = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, input: Schema.LeagueImportInput, caller) => {
    const { accountId } = caller;
    const closed = await checkMayFound(platform, platform.db, accountId);
    if (closed) return closed;
    const allowed = await throttle(platform, { [`league import ${accountId}`]: MOST_TRIES });
    if (!allowed.ok) return allowed;
    return turns.take('', async () => {
      const arrival = await prepareArrival(platform, Buffer.from(input.file, 'base64'), caller);
      if (!arrival.ok) return arrival;
      const { leagueId, league } = arrival.value;
      const slug = input.slug?.trim() || league.slug;
      return platform.log
        .append(leagueId, caller, (unit) => store(platform, unit, arrival.value, slug, accountId))
        .catch((error: unknown) => {
          // Classes 22 and 23: the database refused the file's data.
          if (!/^2[23]/.test(sqlState(error) ?? '')) throw error;
          return unsound('One of its rows is incomplete, comes twice, or refers to one that is not there.')
            .refusal;
        });
    });
  },
);
