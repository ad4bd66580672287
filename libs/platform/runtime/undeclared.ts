// What features use until they declare their access. It goes when the last one does.
import { type Caller, holds, NO_LEAGUE } from '@throwdown/access';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command } from './command';
import type { CommandType, Lookup, QueryType } from './messages';
import type { Platform } from './platform';
import { query } from './query';

export function undeclaredCommand<Input, Value>(
  handle: (platform: Platform, input: Input, caller: Caller) => Promise<Result<Value>>,
): CommandType<Input, Value> {
  return command('ANYONE', NO_LEAGUE, handle);
}

export function undeclaredQuery<Input, Output>(
  handle: (platform: Platform, input: Input) => Promise<Output>,
): QueryType<Input, Output> &
  ([Input, Output] extends [readonly (infer Key)[], readonly (infer Value)[]]
    ? Lookup<Key, Value>
    : unknown) {
  return Object.assign(query(NO_LEAGUE, handle), { eachBelongs: NO_LEAGUE }) as never;
}

export function organizes(caller: Caller, leagueId: string): boolean {
  return holds(caller, 'ORGANIZER', { leagueId });
}

export const NOT_ORGANIZER = refuse('FORBIDDEN', 'Only an organizer of this league can do that.');

export function playerIn(caller: Caller, leagueId: string): Result<string> {
  const playerId = caller.players.get(leagueId);
  return playerId === undefined ? refuse('FORBIDDEN', 'You are not a player in this league.') : ok(playerId);
}
