import { projectedTopic } from '@throwdown/consumers';
import type { Context } from '@throwdown/graphql';
import { seasonTopic } from '../season/season';
import { StoredTables } from './queries';

/**
 * A subscription to a stage or a season. `read` gives it, and then marks of whatever else it shows besides its table.
 * It is sent when the stored table or a mark has changed.
 */
export function watch<Value>(
  { live, load }: Context,
  { id, leagueId, seasonId }: Readonly<Record<'id' | 'leagueId' | 'seasonId', string>>,
  read: () => Promise<[Value, ...unknown[]]>,
): AsyncIterable<Value> {
  let sent = '';
  return live([projectedTopic(leagueId), seasonTopic(seasonId)], async () => {
    const [[value, ...marks], table] = await Promise.all([read(), load(StoredTables, id)]);
    const mark = JSON.stringify([marks, table?.revision]);
    if (mark === sent) return undefined;
    sent = mark;
    return value;
  });
}
