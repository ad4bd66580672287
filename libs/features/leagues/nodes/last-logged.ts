import { LEAGUE_IN_KEY } from '@throwdown/access';
import { selectEach, sql } from '@throwdown/database';
import type { Maybe } from '@throwdown/graphql';
import { lookup } from '@throwdown/runtime';

/** One of a league's streams, or with no `type` and `id` its whole log. */
interface Logged {
  readonly leagueId: string;
  readonly type?: string;
  readonly id?: string;
}

const lastEvent = sql`
  (select recorded_at from events where stream_id = k.filter->>'id' and stream_type = k.filter->>'type'
    order by version desc limit 1)
  union all
  (select recorded_at from events where k.filter->>'id' is null and league_id = k.filter->>'leagueId'
    order by position desc limit 1)`;

/** When the last event was logged. That is not when it occurred: a correction states a match again with its old times. */
export const LastLogged = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly Logged[]) =>
  (await selectEach<{ recordedAt: Date }>(db, keys, lastEvent)).map(([row]) => row?.recordedAt ?? null),
);

export function latest(...times: Maybe<Date | number>[]): number {
  return Math.max(0, ...times.map((time) => Number(time ?? 0)));
}
