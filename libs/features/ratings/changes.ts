import { type Queryable, sql } from '@throwdown/database';
import type { DomainEvent, GameId } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import {
  affectsRatings,
  type Entry,
  entriesOf,
  foldRatedMatch,
  type PlacedEvent,
  type RatedMatch,
} from '@throwdown/rating';
import { mapPaced, type Pace } from '@throwdown/threads';
import { type EntryChanges, replay, type Replay, type Revise } from './replay';
import { readMerges } from './rows';

export type DatedEvent = DomainEvent & { readonly occurredAt: number; readonly position: number };

type Merge = Extract<LeagueEvent, { type: 'PlayersMerged' }>['data'];

/** All that some events would change. The projection stores it, and a preview only shows it. */
export interface RatingChanges {
  readonly matches: readonly RatedMatch[];
  readonly merges: readonly Merge[];
  readonly replays: readonly Replay[];
}

/**
 * Every kind of change comes down to one thing: some matches' entries are no longer what they were. A result
 * adds entries, a void takes them away, and a correction, a further round or a merge swaps them for others.
 */
export async function changesBy(
  db: Queryable,
  leagueId: string,
  events: readonly DatedEvent[],
  pace: Pick<Pace, 'giveWay'>,
  revise?: Revise,
): Promise<RatingChanges> {
  const merges = events.flatMap(({ type, data }) => (type === 'PlayersMerged' ? [data as Merge] : []));
  const runs = await runsByMatch(events, pace);
  if (runs.size + merges.length === 0) return { matches: [], merges, replays: [] };

  const [mergesBefore, stored] = await Promise.all([readMerges(db, leagueId), readMatches(db, runs, merges)]);
  const mergesAfter = new Map([...mergesBefore, ...merges.map((m) => [m.duplicateId, m.playerId] as const)]);
  const changesByGame = new Map<GameId, EntryChanges>();
  const fold = (matchId: string): RatedMatch => {
    const before = stored.get(matchId);
    const match = foldRatedMatch(before, runs.get(matchId) ?? []);
    const [was, is] = [before ? entriesOf(before, mergesBefore) : [], entriesOf(match, mergesAfter)];
    const changes = changesByGame.get(match.game) ?? { system: match.system, removed: [], added: [] };
    changes.removed.push(...without(was, is));
    changes.added.push(...without(is, was));
    if (changes.removed.length + changes.added.length > 0) changesByGame.set(match.game, changes);
    return match;
  };
  const matches = await mapPaced([...new Set([...stored.keys(), ...runs.keys()])], fold, pace);

  const replays = [];
  for (const [game, changes] of changesByGame)
    replays.push(await replay(db, { leagueId, game }, changes, revise));
  return { matches, merges, replays };
}

async function runsByMatch(
  events: readonly DatedEvent[],
  pace: Pick<Pace, 'giveWay'>,
): Promise<Map<string, PlacedEvent[]>> {
  const runs = new Map<string, PlacedEvent[]>();
  const add = (event: DatedEvent): void => {
    if (!affectsRatings(event)) return;
    const run = runs.get(event.data.matchId) ?? [];
    run.push({ event, at: event.occurredAt, position: event.position });
    runs.set(event.data.matchId, run);
  };
  await mapPaced(events, add, pace);
  return runs;
}

/** The stored matches that these events go on from, and those of the players who are merged away. */
async function readMatches(
  db: Queryable,
  runs: ReadonlyMap<string, PlacedEvent[]>,
  merges: readonly Merge[],
): Promise<Map<string, RatedMatch>> {
  const ids = [...runs].filter(([, run]) => run[0]?.event.type !== 'MatchStarted').map(([id]) => id);
  const duplicateIds = merges.map(({ duplicateId }) => duplicateId);
  const rows = await db.query<{ state: RatedMatch }>(sql`
    select state from rated_matches where match_id = any(${ids}::text[] || array(
      select match_id from rating_points where player_id = any(${duplicateIds}::text[])))`);
  return new Map(rows.map(({ state }) => [state.matchId, state]));
}

/** Both lists are of one match. */
function without(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
  const byPlayer = new Map(others.map((other) => [other.playerId, other]));
  return entries.filter((entry) => {
    const other = byPlayer.get(entry.playerId);
    return !(
      other?.at === entry.at &&
      other.position === entry.position &&
      other.result === entry.result &&
      other.exactChange?.numerator === entry.exactChange?.numerator &&
      other.exactChange?.denominator === entry.exactChange?.denominator
    );
  });
}
