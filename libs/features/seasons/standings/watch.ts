import { tablesTopic } from '@throwdown/consumers';
import type { Context } from '@throwdown/graphql';
import { isWindowed, verdictOf } from '@throwdown/competition';
import { Matches } from '@throwdown/matches';
import type { StageView } from '../stage/stage-queries';
import { StoredTables } from './queries';

/**
 * A subscription to a stage or a season. `read` gives it, and then marks of whatever else it shows besides its table.
 * It is sent when the stored table or a mark has changed.
 */
export function watch<Value>(
  { live, load }: Context,
  { id, leagueId }: Readonly<Record<'id' | 'leagueId', string>>,
  read: () => Promise<[Value, ...unknown[]]>,
): AsyncIterable<Value> {
  let sent = '';
  return live([tablesTopic(leagueId)], async () => {
    const [[value, ...marks], table] = await Promise.all([read(), load(StoredTables, id)]);
    const mark = JSON.stringify([marks, table?.revision]);
    if (mark === sent) return undefined;
    sent = mark;
    return value;
  });
}

/** A mark of which fixtures are still waiting for their players to meet. The stage is not told when they do. */
export async function unmet({ load }: Context, { state }: StageView): Promise<string[]> {
  if (state.status !== 'RUNNING' || !isWindowed(state.setUp)) return [];
  const ids = [...state.fixtures].flatMap((fixture) =>
    fixture.matchIds.length > 0 && verdictOf(state, fixture).status === 'PLAYING'
      ? fixture.matchIds.slice(-1)
      : [],
  );
  const matches = await Promise.all(ids.map((id) => load(Matches, id)));
  return matches.flatMap((match) => (match?.state.ready ? match.id : []));
}
