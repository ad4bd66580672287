import { afterPeriod, type Encounter, NEWCOMER } from '@throwdown/rating';
import { findFixture, type Fixture, isListed, type Stage } from '../stage/stage';
import { type Certain, proofOf, winnerIn } from './certainty';
import { begun } from './drafts';
import {
  areApart,
  type Goal,
  isOver,
  knownFixtures,
  opponentsIn,
  type RaceField,
  type Ratings,
  stagesOf,
  type Supposed,
} from './field';
import { type Finish, finishOf } from './finish';
import { chanceFrom, countWays, mostEndings } from './ways';

/** From 0 to 1, and exactly either only when that is certain. A goal that the stage does not have is null. */
export type Chances = Readonly<Record<Goal, number | null> & Record<'first' | 'title', number>>;

/** What hangs on a player's next fixture. */
export interface Stakes {
  readonly fixtureId: string;
  readonly opponentId: string;
  readonly winChance: number;
  readonly ifWon: Chances;
  readonly ifLost: Chances;
}

export interface Runner {
  readonly playerId: string;
  readonly chances: Chances;
  readonly stakes: Stakes | null;
}

export interface RaceResult {
  /** Null if every ending was counted. */
  readonly runs: number | null;
  /** Best chance of the title first. */
  readonly runners: readonly Runner[];
}

export interface RaceQuestion<Field = RaceField> {
  readonly field: Field;
  readonly ratings: Ratings;
  readonly supposed: Supposed;
  readonly runs: number;
}

/** Fewer runs than this say too little about what follows a result. */
const FEWEST_FOR_STAKES = 20;

class Tally {
  weight = 0;
  readonly won: Partial<Record<Goal, number>> = {};

  add(goal: Goal, weight: number): void {
    this.won[goal] = (this.won[goal] ?? 0) + weight;
  }
}

interface Count {
  readonly all: Tally;
  readonly next?: { fixture: Fixture; opponentId: string; won: Tally; lost: Tally };
}

/** Each player's chances. The same question always has the same answer. */
export function runRace(question: RaceQuestion): RaceResult {
  const { supposed } = question;
  const field = { ...question.field, rivals: question.field.rivals.map(begun) };
  const counts = countsFor(field.own.stage, supposed);
  const runs = countWays(
    stagesOf(field),
    { ...question, ratings: ratingsAfter(question) },
    (luck) => finishOf(field, supposed, luck),
    (finish, weight) => count(counts, finish, weight),
  );

  const chancesOf = reader(field, supposed, mostEndings(question.runs));
  const runners = Array.from(counts, ([playerId, { all, next }]): Runner => {
    const chances = chancesOf(playerId, all);
    if (!next || Math.min(next.won.weight, next.lost.weight) <= (runs === null ? 0 : FEWEST_FOR_STAKES))
      return { playerId, chances, stakes: null };
    const { fixture, opponentId, won, lost } = next;
    const stakes = {
      fixtureId: fixture.id,
      opponentId,
      winChance: won.weight / all.weight,
      ifWon: chancesOf(playerId, won, { fixture, won: true }),
      ifLost: chancesOf(playerId, lost, { fixture, won: false }),
    };
    return { playerId, chances, stakes };
  });
  const ahead = (a: Runner, b: Runner, goal: Goal): number => (b.chances[goal] ?? 0) - (a.chances[goal] ?? 0);
  runners.sort(
    (a, b) =>
      ahead(a, b, 'title') || ahead(a, b, 'playoff') || ahead(a, b, 'first') || ahead(b, a, 'relegation'),
  );
  return { runs, runners };
}

/** A supposed result says something of its players' strength, as a real one would. */
function ratingsAfter({ field, ratings, supposed }: RaceQuestion): Ratings {
  const { stage } = field.own;
  const before = ratings.get(stage.setUp.game);
  const encounters = new Map<string, Encounter[]>();
  for (const [fixtureId, winnerId] of supposed) {
    const fixture = findFixture(stage, fixtureId);
    const pair = fixture ? opponentsIn(stage, fixture) : [];
    for (const [side, playerId] of pair.entries()) {
      const opponent = before?.get(pair[1 - side] ?? '') ?? NEWCOMER;
      const score = winnerId === null ? 0.5 : Number(winnerId === playerId);
      encounters.set(playerId, [...(encounters.get(playerId) ?? []), { opponent, score }]);
    }
  }
  const moved = new Map(before);
  for (const [playerId, own] of encounters)
    moved.set(playerId, afterPeriod(before?.get(playerId) ?? NEWCOMER, own));
  return new Map(ratings).set(stage.setUp.game, moved);
}

function countsFor(stage: Stage, supposed: Supposed): Map<string, Count> {
  const counts = new Map<string, Count>();
  for (const { playerId } of stage.entrants.filter(isListed).values())
    counts.set(playerId, { all: new Tally() });
  for (const fixture of knownFixtures(stage).filter(({ id }) => !supposed.has(id))) {
    const pair = opponentsIn(stage, fixture);
    for (const [side, playerId] of pair.entries()) {
      const next = { fixture, opponentId: pair[1 - side] ?? '', won: new Tally(), lost: new Tally() };
      const own = counts.get(playerId);
      if (own && !own.next) counts.set(playerId, { ...own, next });
    }
  }
  return counts;
}

function count(counts: ReadonlyMap<string, Count>, { stage, prizes }: Finish, weight: number): void {
  const branches = new Map<string, Tally>();
  for (const [playerId, { all, next }] of counts) {
    all.weight += weight;
    const winnerId = next && winnerIn(stage, next.fixture);
    if (!winnerId) continue;
    const branch = winnerId === playerId ? next.won : next.lost;
    branch.weight += weight;
    branches.set(playerId, branch);
  }
  for (const [playerId, goal, share] of prizes) {
    counts.get(playerId)?.all.add(goal, share * weight);
    branches.get(playerId)?.add(goal, share * weight);
  }
}

type Reader = (playerId: string, tally: Tally, given?: { fixture: Fixture; won: boolean }) => Chances;

/** Turns a tally into chances, which are 0 or 1 only where that is proved or nothing that bears on them is left. */
function reader(field: RaceField, supposed: Supposed, most: number): Reader {
  const { own, playoff, rivals } = field;
  const ownOver = isOver(own.stage);
  // Where stages share players, the places are drawn by lot in each run and not split.
  const allOver = ownOver && rivals.every(({ stage }) => isOver(stage)) && areApart(field);
  const started = playoff && playoff.stage.status !== 'DRAFT' ? playoff : null;
  const isSettled: Record<Goal, boolean> = {
    first: ownOver,
    promotion: ownOver,
    relegation: ownOver,
    playoff: allOver || started !== null,
    title: playoff ? started !== null && isOver(started.stage) : ownOver && !field.playoffUnknown,
  };
  const prove = ownOver && isSettled.playoff ? undefined : proofOf(field, supposed, most);
  const alone = started && { own: started, playoff: null, rivals: [], promoted: 0, relegated: 0 };
  const proveTitle = alone && !isSettled.title ? proofOf(alone, new Map(), most) : undefined;

  return (playerId, { weight, won }, given) => {
    const certain: Certain = prove?.(playerId, given) ?? {};
    if (!playoff) certain.title = field.playoffUnknown ? undefined : certain.first;
    else if (started) certain.title = started.stage.entrants.has(playerId) ? proveTitle?.(playerId).first : 0;
    else if (certain.playoff === 0 || (allOver && !won.playoff)) certain.title = 0;
    const chanceOf = (goal: Goal): number =>
      chanceFrom((won[goal] ?? 0) / weight, isSettled[goal], certain[goal]);
    return {
      first: chanceOf('first'),
      title: chanceOf('title'),
      playoff: playoff && chanceOf('playoff'),
      promotion: field.promoted > 0 ? chanceOf('promotion') : null,
      relegation: field.relegated > 0 ? chanceOf('relegation') : null,
    };
  };
}
