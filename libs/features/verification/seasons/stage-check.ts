import { isDeepStrictEqual } from 'node:util';
import {
  activeIds,
  findFixture,
  firstStep,
  formatOf,
  isDrawn,
  openingDraw,
  playersIn,
  resultOf,
  rightfulPlayers,
  type Stage,
  type StageAction,
  type StageEvent,
  stages,
  type StageTable,
  verdictOf,
} from '@throwdown/competition';
import type { RecordedEvent } from '@throwdown/event-log';
import type { Match } from '@throwdown/referee';
import { Discrepancy } from '../discrepancy';

type Logged = RecordedEvent<StageEvent>;
type Of<Type> = Extract<Logged, { type: Type }>;

/** What a stage's check needs of the rest of its league, as that stands at the event in hand. */
export interface Surroundings {
  match(matchId: string): Match | undefined;
  /** Who a player is after all merges. */
  currentId(playerId: string): string;
  tableOf(stage: Stage): StageTable;
  /** Who goes through to a stage, in seed order. Null until its sources have finished. */
  qualifiers(stage: Stage): string[] | null;
}

/** Nobody can ask for these. They follow from the results, or from a change of entrants. */
const CONSEQUENCES: readonly StageEvent['type'][] = [
  'StageRoundOpened',
  'FixtureScheduled',
  'ByeGiven',
  'ByeFilled',
  'FixturePaired',
  'FixtureDisplaced',
  'FixtureAwarded',
  'FixtureCancelled',
  'FixtureRestored',
  'StageFinished',
  'StageReopened',
];
const LATE_ENTRY: readonly StageEvent['type'][] = ['FixtureScheduled', 'FixtureDisplaced', 'ByeFilled'];
const DRAFTS_ONLY: readonly StageEvent['type'][] = [
  'StageConfigured',
  'StageDeleted',
  'EntrantRemoved',
  'StageStarted',
];

/** Windows are taken as announced, and it is nothing to the rules who asked. */
function factsOf({ data }: StageEvent): object {
  const untold = { stageId: undefined, byAccountId: undefined, opensAt: undefined, closesAt: undefined };
  return JSON.parse(JSON.stringify({ ...data, ...untold })) as object;
}

const describe = (event: StageEvent): string => `${event.type} ${JSON.stringify(factsOf(event))}`;

const sameSet = (a: readonly string[], b: readonly string[]): boolean =>
  isDeepStrictEqual(a.toSorted(), b.toSorted());

/**
 * Runs one stage again. What a person did is given to the stage's decider, what nobody did must be its next step, and
 * the log must then hold what it says. It never asks which format a stage has, so it checks any.
 */
export class StageCheck {
  stage: Stage | null = null;
  /** The rest of the decision in hand. */
  private due: StageEvent[] = [];
  private last: Logged | undefined;
  /** Release 0.1.0 fitted a latecomer in by another rule, so there it is enough that the fixtures are theirs. */
  private oldLatecomerId: string | undefined;

  constructor(private readonly league: Surroundings) {}

  /** Throws a `Discrepancy`. */
  add(event: Logged): void {
    const { stage } = this;
    if (event.data.stageId !== event.streamId) throw Discrepancy.at(event, 'it names another stage.');
    if (event.type === 'StageCreated' ? event.version > 1 : !stage)
      throw Discrepancy.at(event, 'a stage is created once, and first.');
    if (stage && !this.isOldLateEntry(event)) {
      if (this.due.length === 0) this.due = this.decide(stage, event).toReversed();
      this.expect(stage, this.due.pop(), event);
    }
    this.stage = stages.evolve(stage, event, event.occurredAt);
    this.last = event;
  }

  endDecision(): void {
    const missing = this.due.at(-1);
    if (missing && this.last)
      throw Discrepancy.at(this.last, `the rules go on with ${describe(missing)}, and the log does not.`);
    this.oldLatecomerId = undefined;
  }

  private isOldLateEntry({ type, data }: Logged): boolean {
    const id = this.oldLatecomerId;
    if (id && (type === 'FixtureDisplaced' || (type === 'FixtureScheduled' && data.sides.includes(id))))
      return true;
    this.oldLatecomerId = undefined;
    return false;
  }

  private expect(stage: Stage, given: StageEvent | undefined, logged: Logged): void {
    if (!given) throw Discrepancy.at(logged, `nothing leads to ${describe(logged)}.`);
    const withSources = (event: StageEvent): StageEvent => {
      if (event.type !== 'FixtureScheduled' || event.data.sources) return event;
      return { ...event, data: { ...event.data, sources: formatOf(stage).impliedSources?.(stage) ?? [] } };
    };
    if (
      given.type !== logged.type ||
      !isDeepStrictEqual(factsOf(withSources(given)), factsOf(withSources(logged)))
    )
      throw Discrepancy.at(logged, `the rules give ${describe(given)}, and the log has ${describe(logged)}.`);
  }

  /** The decision that this event should be the first of. What the rules leave to people stands as it is. */
  private decide(stage: Stage, event: Logged): StageEvent[] {
    const { last } = this;
    const now = event.occurredAt;
    if (last?.type === 'EntrantReturned' && LATE_ENTRY.includes(event.type)) {
      const entry = formatOf(stage).enterLate(stage, last.data.playerId, now);
      return entry.ok ? entry.value : [];
    }
    if (CONSEQUENCES.includes(event.type)) return stage.status === 'DRAFT' ? [] : firstStep(stage, now);

    const fault = this.faultIn(stage, event);
    if (fault) throw Discrepancy.at(event, fault);
    if (event.type === 'StageStarted') return openingDraw(stage);
    if (event.type === 'EntrantAdded' && stage.status !== 'DRAFT' && event.data.byAccountId === undefined) {
      this.oldLatecomerId = formatOf(stage).isBracket ? undefined : event.data.playerId;
      if (this.oldLatecomerId) return [event];
    }
    const action = this.actionOf(stage, event);
    if (!action) return [event];
    const decided = stages.decide({ ...action, byAccountId: null, now }, stage);
    if (decided.ok) return [...decided.value];
    throw Discrepancy.at(event, `the rules do not allow ${describe(event)}. ${decided.error.message}`);
  }

  private actionOf(stage: Stage, { type, data }: Logged): StageAction | null {
    if (stage.status === 'DRAFT') return null;
    switch (type) {
      case 'FixtureResultNoted': {
        const match = this.league.match(data.matchId);
        return { type: 'NoteResult', ...data, result: match ? resultOf(match) : null };
      }
      case 'EntrantAdded':
        return { type: 'Add', playerId: data.playerId };
      case 'EntrantWithdrew':
        return { type: 'Withdraw', playerId: data.playerId };
      case 'EntrantReinstated':
        return { type: 'Reinstate', playerId: data.playerId };
      case 'EntrantSubstituted':
        return stage.entrants.has(data.substituteId)
          ? { type: 'Reinstate', playerId: data.substituteId }
          : { type: 'Substitute', ...data };
      case 'PairingsSwapped': {
        const { formerSides: was = [], sides = [] } = data.pairings[0] ?? {};
        const side = was.findIndex((id, at) => id !== sides[at]);
        return { type: 'Swap', playerId: was[side] ?? '', otherId: sides[side] ?? '' };
      }
      case 'StageRoundsSet':
        return { type: 'SetRounds', rounds: data.rounds };
      case 'StageCutShort':
        return { type: 'CutShort' };
      case 'FixtureKept':
        return { type: 'Keep', fixtureId: data.fixtureId };
      case 'TieSettled':
        return { type: 'SettleTie', table: this.league.tableOf(stage), playerIds: data.playerIds };
      default:
        return null;
    }
  }

  /** What the decider takes on trust from its caller. */
  private faultIn(stage: Stage, event: Logged): string | null {
    const { type, data } = event;
    if (DRAFTS_ONLY.includes(type) && stage.status !== 'DRAFT') return 'the stage has already started.';
    if (type === 'StageCleared' && stage.fixtures.some(({ matchIds }) => matchIds.length > 0))
      return 'a stage in which a match has begun cannot be drawn again.';
    if (
      type === 'EntrantMerged' &&
      this.league.currentId(data.duplicateId) !== this.league.currentId(data.playerId)
    )
      return `player ${data.duplicateId} was not merged into ${data.playerId}.`;
    if (type === 'StageStarted' && stage.setUp.qualification) {
      const [through, seeded] = [this.league.qualifiers(stage), activeIds(stage)];
      if (!through) return 'the stages that fill it have not finished.';
      if (!isDeepStrictEqual(through, seeded))
        return `the tables send ${through.join(', ')} through, and the log has ${seeded.join(', ')}.`;
    }
    return event.type === 'FixtureStarted' ? this.faultInStart(stage, event) : null;
  }

  private faultInStart(stage: Stage, { data: { fixtureId, matchId } }: Of<'FixtureStarted'>): string | null {
    const [format, fixture] = [formatOf(stage), findFixture(stage, fixtureId)];
    if (!fixture || verdictOf(stage, fixture).status !== 'SCHEDULED' || !isDrawn(stage, fixture))
      return `fixture ${fixtureId} is not waiting for a match.`;
    const rightful = format.mayRedraw(stage, fixture) ? rightfulPlayers(stage, fixture) : playersIn(fixture);
    if (!sameSet(rightful, playersIn(fixture)))
      return `the results give fixture ${fixtureId} to ${rightful.join(', ')}.`;
    const terms = this.league.match(matchId)?.terms;
    const isNew = !fixture.matchIds.includes(matchId) && !fixture.discardedIds.includes(matchId);
    if (!isNew || terms?.origin?.id !== fixtureId || terms.game !== stage.setUp.game)
      return `match ${matchId} was not started for fixture ${fixtureId}.`;
    return sameSet(terms.playerIds, format.lineUp(stage, fixture))
      ? null
      : `match ${matchId} does not seat the players of fixture ${fixtureId}.`;
  }
}
