import {
  checkCapacity,
  findFixture,
  fixtureIdAt,
  roundSpan,
  type Stage,
  type StageEvent,
  stages,
  tableOf,
  withResults,
} from '@throwdown/competition';
import type { RecordedEvent } from '@throwdown/event-log';
import { type LeagueEvent, namesPlayers } from '@throwdown/leagues';
import { type Offer, type OfferEvent, offerStream } from '@throwdown/offers';
import { checkSetup, isOver, type Match } from '@throwdown/referee';
import type { Pace } from '@throwdown/threads';
import { LeagueCheck } from '@throwdown/verification';
import { unsound } from '../file/bad-file';
import { mapIds } from '../file/ids';

/** The streams that have the id of another. */
const BORROWED_IDS: Readonly<Record<string, string>> = {
  'result-report': 'matchId',
  'sign-up': 'seasonId',
  squads: 'seasonId',
};
/** Above the rounds of the largest double round robin. */
const MOST_ROUNDS = 2000;

/**
 * Works a league out from its events before they are stored. Matches are refereed again, as `throwdown verify` does.
 * The rest is held to what this site's code counts on, since a log is never validated once it is in.
 */
export class Replay {
  readonly stages = new Map<string, Stage>();
  readonly offers = new Map<string, Offer>();
  private readonly referee = new LeagueCheck();
  private readonly merged = new Set<string>();

  constructor(
    private readonly leagueId: string,
    private readonly playerIds: ReadonlySet<unknown>,
  ) {}

  get matches(): Map<string, Match> {
    return this.referee.states();
  }

  add(decision: readonly RecordedEvent[]): void {
    for (const event of decision) {
      const fault = this.faultIn(event);
      if (fault) throw unsound(`Event ${event.position}, ${event.type}, ${fault}.`);
    }
    this.referee.add(decision);
  }

  /** What is still to be played must be playable, and working out each stage's table and calendar must not throw. */
  async finish(pace: Pace): Promise<void> {
    for (const match of this.matches.values()) {
      const terms = !isOver(match) && checkSetup({ ...match.terms, windowEndsAt: null }, 0);
      if (terms && !terms.ok) throw unsound(`A match in play cannot go on here. ${terms.error.message}`);
    }
    for (const stage of this.stages.values()) {
      const seated = stage.entrants.count(({ status }) => status === 'ACTIVE' || status === 'AWAY');
      const refusal = checkCapacity(stage.setUp, seated, 'file');
      if (refusal) throw unsound(refusal.error.message);
      tableOf(withResults(stage, []));
      roundSpan(stage, 1);
      await pace.giveWay();
    }
  }

  private faultIn(event: RecordedEvent): string | null {
    const { streamType, streamId, type, position, data, occurredAt } = event;
    if ((position === 1) !== (type === 'LeagueFounded'))
      return 'is out of place: a league is founded once, and first';
    const ownId = ['league', 'word-list', 'noticeboard'].includes(streamType)
      ? this.leagueId
      : (data as Record<string, unknown>)[BORROWED_IDS[streamType] ?? `${streamType}Id`];
    if (ownId !== streamId) return `is in the stream of another ${streamType}`;
    let stranger = false;
    mapIds(data, (id, key) => ((stranger ||= namesPlayers(key) && !this.playerIds.has(id)), id));
    if (stranger) return 'names a player who is not in the file';

    if (streamType === stages.type) return this.addToStage(event as RecordedEvent<StageEvent>);
    if (streamType === offerStream.type)
      this.offers.set(
        streamId,
        offerStream.evolve(this.offers.get(streamId) ?? null, event as OfferEvent, occurredAt),
      );
    if (type === 'PlayersMerged') {
      const { playerId, duplicateId } = data as Extract<LeagueEvent, { type: 'PlayersMerged' }>['data'];
      if (this.merged.has(duplicateId) || this.merged.add(duplicateId).has(playerId))
        return 'merges a player who is gone';
    }
    return null;
  }

  private addToStage(event: RecordedEvent<StageEvent>): string | null {
    const { streamId, type, data } = event;
    const before = this.stages.get(streamId) ?? null;
    if ((before === null) !== (type === 'StageCreated'))
      return 'is out of place: a stage is created once, and first';
    if (before && 'fixtureId' in data) {
      const isNew = type === 'FixtureScheduled' || type === 'ByeGiven';
      const sources = type === 'FixtureScheduled' ? (data.sources ?? []) : [];
      if (isNew && data.fixtureId !== fixtureIdAt(before, before.fixtures.size)) return 'is out of turn';
      if ((isNew ? sources : [data]).some(({ fixtureId }) => !findFixture(before, fixtureId)))
        return 'names a fixture that was not scheduled';
    }
    const stage = stages.evolve(before, event, event.occurredAt);
    if (stage) this.stages.set(streamId, stage);
    else this.stages.delete(streamId);
    const rounds = Math.max(stage?.roundCount ?? 0, stage?.setUp.rounds ?? 0, stage?.rounds.size ?? 0);
    return rounds > MOST_ROUNDS ? 'gives a stage too many rounds' : null;
  }
}
