import type { Timing } from '@throwdown/calendar';
import type { GameId, Refused, Result } from '@throwdown/kernel';
import type Fraction from 'fraction.js';
import type { Calendar } from '../calendar/rounds';
import type { Pair } from '../pairing/round';
import type { Source, StageEvent } from '../stage/events';
import type { Place } from '../stage/places';
import type { SetUp } from '../stage/set-up';
import type { Fixture, Stage } from '../stage/stage';
import type { Games, StageCard, StageLine } from '../tables/stage-card';
import type { TieBreak } from '../tables/tie-breaks';

/** All that differs between one kind of stage and another. Every function is pure. */
export type Format = SetUpRules & DrawRules & MatchRules & EntrantRules & TableRules;

export type Option = keyof Pick<
  SetUp,
  | 'rounds'
  | 'double'
  | 'thirdPlace'
  | 'finalReset'
  | 'waitForRound'
  | 'bestOf'
  | 'roundRules'
  | 'heatSize'
  | 'advancing'
>;

interface SetUpRules {
  /** As it reads after "a" in a sentence. */
  readonly name: string;
  readonly maxEntrants: number;
  /** The fields of a set-up that an organizer may choose in this format but not in all. */
  readonly options: readonly Option[];
  /** What it takes for those of its options that are left out. */
  readonly defaults?: Pick<SetUp, 'finalReset' | 'waitForRound' | 'heatSize' | 'advancing'>;
  suits(game: GameId): boolean;
  /** How many rounds a field of this size starts with. */
  plannedRounds(setUp: SetUp, entrants: number): number;
  /** The fewest matches that it can take. */
  plannedMatches(stage: Stage, entrants: number): number;
  /** Why a field of this size cannot play the set-up, other than by exceeding `maxEntrants`. */
  checkField?(setUp: SetUp, entrants: number): Refused | null;
  /** Why a field is too small to start with. A draft may be so for now. */
  checkStart?(setUp: SetUp, entrants: number): Refused | null;
}

interface DrawRules {
  /** Whether its rounds form a tree that leads to a final. */
  readonly isBracket?: true;
  /** How many of its last rounds span this many of its main bracket, if that is more. */
  roundsAtDepth?(setUp: SetUp, depth: number): number;
  /** The fixtures known at the start, each after its sources. A draft that awaits its qualifiers has no seeds. */
  draw(stage: Stage, seeds: readonly string[], rounds: number): Place[];
  /** The seats that meet in the first round, where that is the only meeting that seeding decides. */
  openingPairs?(entrants: number): readonly Pair<number>[];
  /** Pairs a round as it opens, if that depends on the table. */
  pairRound?(round: number, cards: readonly StageCard[]): { places: Place[]; rematches: number };
  /** Upcasts the next fixture of a stage that was drawn before fixtures named their sources. */
  impliedSources?(stage: Stage): Source[];
  /** Whether a round needs the results of the one before, even with a calendar. */
  readonly needsResults: boolean;
  /** Whether a fixture may still be given other players, by a result or a substitution. */
  mayRedraw(stage: Stage, fixture: Fixture): boolean;
  roundName(stage: Stage, round: number): string;
  /** What a fixture is called, if its round's name does not say. */
  fixtureName?(stage: Stage, fixture: Fixture): string | undefined;
  /** Who sits out a round, given its fixtures and byes. */
  byesIn(stage: Stage, round: number, fixtures: readonly Fixture[]): string[];
}

interface MatchRules {
  /** Whether a fixture that is drawn or void is played again. Each fixture keeps this as it is scheduled. */
  readonly needsWinner: boolean;
  /** Whether a fixture whose sources are settled waits for nothing but its time. */
  mayStart(stage: Stage, fixture: Fixture): boolean;
  /** Whether a fixture also waits until none of its players is in another match of the stage. */
  readonly oneMatchAtATime?: true;
  /** Who is seated when its match starts. */
  lineUp(stage: Stage, fixture: Fixture): string[];
  /** The sides to show. A game of many players has none. */
  sidesOf(fixture: Fixture): readonly (string | null)[];
  /** Whether it is listed among this player's fixtures. */
  isFor(stage: Stage, fixture: Fixture, playerId: string): boolean;
  /** The clock of a stage that has a calendar, if none was chosen. */
  defaultTiming(calendar: Calendar): Timing;
  /** Whether, on this clock, the players meet live at a time of their choosing within the fixture's window. */
  meetsInWindow(timing: Timing): boolean;
}

interface EntrantRules {
  readonly allowsLeave: boolean;
  /** What follows from an entry or a reinstatement, which `stage` already has, or why it is too late. */
  enterLate(stage: Stage, playerId: string, now: number): Result<StageEvent[]>;
  /** Whether a player who withdraws now takes their results out of the table. */
  strikesOut?(stage: Stage, playerId: string): boolean;
  /** Whether a player who has withdrawn or been replaced forfeits this fixture's match, if they are in it. */
  leaverForfeits(stage: Stage, fixture: Fixture, playerId: string): boolean;
  /** Awards or cancels an undecided fixture if its players have left. */
  settleAbsence(stage: Stage, fixture: Fixture): StageEvent[];
}

interface TableRules {
  readonly defaultTieBreaks: readonly TieBreak[];
  readonly otherTieBreaks: readonly TieBreak[];
  /** The matches whose rounds the table needs. The stage itself knows only their results. */
  matchesToRead?(stage: Stage): string[];
  /** What a fixture adds to each of its players' cards. */
  linesOf(stage: Stage, fixture: Fixture, games: Games): [playerId: string, line: StageLine][];
  /** What a card shows for the rounds in which its player was not drawn. */
  absences?(stage: Stage, drawnIn: ReadonlySet<number>): StageLine[];
  /** `reached` is the last round in which the player is drawn. */
  pointsOf(lines: readonly StageLine[], reached: number): Fraction;
  /** Who won the stage, if that is not whoever tops its table. */
  champions?(stage: Stage): string[];
}
