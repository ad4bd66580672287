import { setImmediate as nextTurn } from 'node:timers/promises';
import { LEAGUE_IN_KEY } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Of } from '@throwdown/graphql';
import { type LoadedMatch, matchStream } from '@throwdown/matches';
import { type Platform, query } from '@throwdown/runtime';
import { lexiconAt, wordListStream } from '@throwdown/word-lists';
import { LRUCache } from 'lru-cache';
import type { LoggedEvent } from './causes';
import { Discrepancy } from './discrepancy';
import { MatchCheck } from './match-check';

// Other leagues wait for each turn of the event loop and, on PGlite, for each statement.
const DECISIONS_PER_TURN = 200;
const EVENTS_PER_READ = 500;

type Verification = Of<'MatchVerification'>;
type MatchVersion = Pick<LoadedMatch, 'id' | 'leagueId' | 'version'>;

async function verify({ log }: Platform, { id, leagueId, version }: MatchVersion): Promise<Verification> {
  const events: LoggedEvent[] = [];
  for (let from = 0; from < version; from += EVENTS_PER_READ) {
    const more = await log.select<LoggedEvent>(sql`
      events where stream_id = ${id} and stream_type = ${matchStream.type}
        and version > ${from} and version <= ${Math.min(from + EVENTS_PER_READ, version)} order by version`);
    events.push(...more);
  }
  const [words] = await log.load(wordListStream, [leagueId]);
  const check = new MatchCheck((at) => lexiconAt(words?.state ?? wordListStream.initial, at));
  let problem: string | null = null;
  try {
    for (let from = 0, to = 1, decisions = 1; from < events.length; to++) {
      if (events[to]?.decisionEnd === events[from]?.decisionEnd) continue;
      check.add(events.slice(from, to));
      from = to;
      if (decisions++ % DECISIONS_PER_TURN === 0) await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof Discrepancy)) throw error;
    problem = error.message;
  }
  return { holds: problem === null, problem, events: events.length, commitments: check.commitments };
}

// A version of a match never changes, and a large one takes seconds to check.
const verified = new LRUCache<string, Verification, { platform: Platform; match: MatchVersion }>({
  max: 10_000,
  fetchMethod: (_key, _stale, { context }) => verify(context.platform, context.match),
});

export const VerifyMatch = query(LEAGUE_IN_KEY, (platform, match: MatchVersion) =>
  verified.forceFetch(`${platform.log.epoch} ${match.id} ${match.version}`, { context: { platform, match } }),
);
