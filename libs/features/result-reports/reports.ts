import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY } from '@throwdown/access';
import type { Projection } from '@throwdown/consumers';
import { inGroups, insertRows, sql } from '@throwdown/database';
import type { MatchEvent } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { type ReportEvent, reportStream } from './report';

export const Reports = lookup(LEAGUE_IN_ANSWER, async ({ log }, matchIds: readonly string[]) =>
  (await log.load(reportStream, matchIds)).map((found) =>
    found?.state ? { ...found.state, leagueId: found.leagueId } : null,
  ),
);

/** Oldest first. */
export const Disputes = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<{ matchId: string; leagueId: string; position: number }>(
    sql`select * from disputed_results where league_id = any(${leagueIds}::text[]) order by position`,
  );
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId);
});

export const migrations = [
  `
  create table disputed_results (match_id text primary key, league_id text not null, position bigint not null);
  create index on disputed_results (league_id);
  `,
];

export const disputesProjection: Projection<ReportEvent | MatchEvent> = {
  name: 'disputed-results',
  version: 1,
  tables: ['disputed_results'],
  handles: ['ResultDisputed', 'MatchEnded', 'MatchVoided'],
  async apply(tx, events, leagueId) {
    const opened = events.flatMap(({ type, streamId, position }) =>
      type === 'ResultDisputed' ? { matchId: streamId, leagueId, position } : [],
    );
    const over = events.flatMap(({ type, streamId }) => (type === 'ResultDisputed' ? [] : streamId));
    if (opened.length > 0)
      await tx.send(sql`${insertRows('disputed_results', opened)} on conflict do nothing`);
    if (over.length > 0)
      await tx.send(sql`delete from disputed_results where match_id = any(${over}::text[])`);
  },
};
