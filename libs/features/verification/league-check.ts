import { stageEvents } from '@throwdown/competition';
import { EventVersions, type RecordedEvent } from '@throwdown/event-log';
import { type EventDefinitions, type GameId, matchEvents } from '@throwdown/kernel';
import { type LeagueEvent, leagueEvents } from '@throwdown/leagues';
import { matchStream } from '@throwdown/matches';
import {
  affectsRatings,
  entriesOf,
  foldRatedMatch,
  formatFraction,
  type PlacedEvent,
  rate,
} from '@throwdown/rating';
import type { Match } from '@throwdown/referee';
import { seasonEvents, squadEvents } from '@throwdown/seasons';
import { lexiconAt, wordListEvents, wordListStream } from '@throwdown/word-lists';
import type { LoggedEvent } from './causes';
import { Discrepancy } from './discrepancy';
import { MatchCheck } from './match-check';
import { readDecisions } from './read-events';
import { SEASON_STREAMS, SeasonCheck, type SeasonFigures } from './seasons/season-check';

export interface RatingFigure {
  readonly game: GameId;
  readonly playerId: string;
  readonly value: number;
  readonly exact: string | null;
}

export interface Findings {
  /** The first thing that does not hold, or null. The counts are of what came before it. */
  readonly problem: string | null;
  readonly events: number;
  readonly matches: number;
  readonly commitments: number;
  /** Worked out from the events alone, best first in each game. */
  readonly ratings: readonly RatingFigure[];
  /** Likewise, oldest first. */
  readonly seasons: readonly SeasonFigures[];
}

type Merge = Extract<LeagueEvent, { type: 'PlayersMerged' }>['data'];

const definitions: EventDefinitions = {
  ...matchEvents,
  ...wordListEvents,
  ...leagueEvents,
  ...seasonEvents,
  ...stageEvents,
  ...squadEvents,
};

/** Referees a league's decisions again, in order. `add` throws at the first that does not hold. */
export class LeagueCheck {
  private events = 0;
  private words = wordListStream.initial;
  private readonly matches = new Map<string, { check: MatchCheck; rated: PlacedEvent[] }>();
  private readonly merges = new Map<string, string>();

  add(decision: readonly RecordedEvent[]): void {
    const byMatch = new Map<string, LoggedEvent[]>();
    for (const event of decision) {
      checkShape(event);
      if (event.streamType === matchStream.type) {
        const run = byMatch.get(event.streamId) ?? [];
        byMatch.set(event.streamId, run);
        run.push(event as LoggedEvent);
      } else if (event.streamType === wordListStream.type) {
        this.words = wordListStream.evolve(
          this.words,
          event as Parameters<typeof wordListStream.evolve>[1],
          event.occurredAt,
        );
      } else if (event.type === 'PlayersMerged') {
        const { duplicateId, playerId } = event.data as Merge;
        this.merges.set(duplicateId, playerId);
      }
    }
    for (const [id, events] of byMatch) {
      const match = this.matches.get(id) ?? {
        check: new MatchCheck((version) => lexiconAt(this.words, version)),
        rated: [],
      };
      this.matches.set(id, match);
      match.check.add(events);
      for (const event of events) {
        if (affectsRatings(event))
          match.rated.push({ event, at: event.occurredAt, position: event.position });
      }
    }
    this.events += decision.length;
  }

  /** Each match as it stands, by its id. */
  states(): Map<string, Match> {
    return new Map([...this.matches].flatMap(([id, { check }]) => (check.state ? [[id, check.state]] : [])));
  }

  readonly match = (id: string): Match | undefined => this.matches.get(id)?.check.state ?? undefined;

  /** Who a player is after all merges. A log that merges in a circle cannot keep it going. */
  readonly currentId = (playerId: string): string => {
    const seen = new Set([playerId]);
    for (const id of seen) seen.add(this.merges.get(id) ?? id);
    return [...seen].at(-1) ?? playerId;
  };

  findings(problem: string | null): Omit<Findings, 'seasons'> {
    const commitments = [...this.matches.values()].reduce((sum, { check }) => sum + check.commitments, 0);
    return {
      problem,
      events: this.events,
      matches: this.matches.size,
      commitments,
      ratings: problem ? [] : this.ratings(),
    };
  }

  private ratings(): RatingFigure[] {
    const matches = Array.from(this.matches.values(), ({ rated }) => foldRatedMatch(undefined, rated));
    return [...new Set(matches.map(({ game }) => game))].flatMap((game) => {
      const entries = matches
        .filter((match) => match.game === game)
        .flatMap((match) => entriesOf(match, this.merges));
      const latest = new Map(rate(entries).map((point) => [point.playerId, point]));
      return Array.from(latest.values(), ({ playerId, value, exact }) => ({
        game,
        playerId,
        value,
        exact: exact && formatFraction(exact),
      })).sort((a, b) => b.value - a.value);
    });
  }
}

function checkShape(event: RecordedEvent): void {
  const definition = definitions[event.type];
  if (!definition && [matchStream.type, ...SEASON_STREAMS].includes(event.streamType))
    throw new Error(
      `Event ${event.position} is a ${event.type}, which this release does not know. Use a newer one.`,
    );
  const issue = definition?.data.safeParse(event.data).error?.issues[0];
  if (issue)
    throw Discrepancy.at(event, `its ${issue.path.join('.') || 'data'} is malformed. ${issue.message}.`);
}

/** Checks a league's public events, given as lines of CloudEvents. Throws if they cannot be read at all. */
export async function verifyLeague(lines: AsyncIterable<string>): Promise<Findings> {
  const check = new LeagueCheck();
  const seasons = new SeasonCheck({ match: check.match, currentId: check.currentId });
  try {
    for await (const decision of readDecisions(lines, new EventVersions(definitions))) {
      // A stage goes by its matches as they stood at its own event, which may be in the middle of a decision.
      let from = 0;
      for (const [at, event] of decision.entries()) {
        if (!SEASON_STREAMS.includes(event.streamType)) continue;
        check.add(decision.slice(from, at + 1));
        from = at + 1;
        seasons.add(event);
      }
      check.add(decision.slice(from));
      seasons.endDecision();
    }
    return { ...check.findings(null), seasons: seasons.figures() };
  } catch (error) {
    if (error instanceof Discrepancy) return { ...check.findings(error.message), seasons: [] };
    throw error;
  }
}
