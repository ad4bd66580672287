import { decodePosition, type Position } from '@throwdown/event-log';
import { badInput, type Context, stalePosition } from '@throwdown/graphql';
import { EventTypes, type Selection } from './events';

interface Filters {
  readonly types?: readonly string[] | null;
  readonly matchId?: string | null;
}

/** A misspelt type is refused: it would otherwise look like a quiet league. */
export async function readFilters(
  { load }: Context,
  leagueId: string,
  { types, matchId }: Filters,
): Promise<Selection> {
  const named = types?.map(async (type) => {
    const found = await load(EventTypes, type);
    if (found) return found;
    throw badInput(`${JSON.stringify(type)} is not a type of event. One is throwdown.round.closed.v1.`);
  });
  return { leagueId, types: named && (await Promise.all(named)), matchId };
}

export function readPosition(epoch: string, leagueId: string, after: string, name = 'after'): number {
  const position = decodePosition(after);
  if (position?.leagueId !== leagueId) throw badInput(`${name} is not a position in this league.`);
  if (position.epoch === epoch) return position.position;
  throw stalePosition();
}

/** Where a download goes on from: a position, or the `id` or the `position` of the last line that the client has. */
export function readResumption({ epoch, leagueId, position: head }: Position, after: unknown = '0'): number {
  if (typeof after !== 'string') throw badInput('Give after once.');
  const [, itsEpoch = epoch, number] =
    (!decodePosition(after) && /^(?:(\w+)-)?(\d{1,15})$/.exec(after)) || [];
  if (itsEpoch !== epoch) throw stalePosition();
  const position = number === undefined ? readPosition(epoch, leagueId, after) : Number(number);
  if (position > head) throw badInput(`after is past the league's last event, which is ${head}.`);
  return position;
}
