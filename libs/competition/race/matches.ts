import { losingHands } from '@throwdown/diplomatic-rps';
import { HANDS } from '@throwdown/game-basics';
import type { RatedMatch } from '@throwdown/rating';
import { formatOf } from '../formats/formats';
import type { MatchResult } from '../stage/events';
import { playersOf } from '../stage/fixture';
import { resultOf } from '../stage/match-result';
import { type SetUp, targetOf } from '../stage/set-up';
import type { Fixture, Stage } from '../stage/stage';
import type { TieBreak } from '../tables/tie-breaks';
import type { Supposed } from './field';
import { evenly, type Luck } from './luck';

/** Gives the next match of a fixture a result. `game` is what has been played of a game of many players. */
export type Play = (
  stage: Stage,
  fixture: Fixture,
  game: RatedMatch | undefined,
) => { result: MatchResult; game?: RatedMatch };

export function readsScores(tieBreak: TieBreak): boolean {
  return tieBreak === 'HEAD_TO_HEAD_DIFFERENCE' || tieBreak === 'SCORE_DIFFERENCE';
}

export function wonBy(winnerId: string, loserId: string, margin: number): MatchResult {
  return { kind: 'WON', winnerId, scores: { [winnerId]: margin, [loserId]: 0 }, forfeit: false };
}

export const DRAWN: MatchResult = { kind: 'DRAWN', winnerId: null, scores: {}, forfeit: false };

/** How a match between equals ends: the chance of a draw, and given a winner, that of each margin from 1 up. */
interface Margins {
  readonly draw: number;
  readonly margins: readonly number[];
}

/** The chance of each lead from `-steps` to `steps`, after throws that are as often won as drawn or lost. */
function walk(steps: number): number[] {
  let chances = [1];
  for (let step = 0; step < steps; step++) {
    const from = chances;
    chances = [...from, 0, 0].map((here, at) => (here + (from[at - 1] ?? 0) + (from[at - 2] ?? 0)) / 3);
  }
  return chances;
}

function marginsOf(setUp: SetUp): Margins {
  const { throws } = setUp.play.settings;
  if (typeof throws === 'number') {
    const [draw = 0, ...ahead] = walk(throws).slice(throws);
    return { draw, margins: ahead.map((chance) => (2 * chance) / (1 - draw)) };
  }
  // In a race to the target, the loser's points follow a negative binomial law.
  const target = targetOf(setUp);
  const byLoserPoints = [2 ** (1 - target)];
  for (let points = 1; points < target; points++)
    byLoserPoints.push(((byLoserPoints.at(-1) ?? 0) * (target - 1 + points)) / (2 * points));
  return { draw: 0, margins: byLoserPoints.reverse() };
}

const margins = new WeakMap<SetUp, Margins>();

/** Plays each match as the ratings expect, but for the winners that are supposed. */
export function byLuck(luck: Luck, supposed: Supposed): Play {
  return (stage, fixture, game) => {
    const [upper, lower] = playersOf(fixture.sides);
    if (upper === undefined || lower === undefined) return playGame(luck, stage, fixture, game);
    const { setUp } = stage;
    const law = margins.get(setUp) ?? marginsOf(setUp);
    margins.set(setUp, law);
    const told = supposed.get(fixture.id);
    if (told === null || (!told && law.draw > 0 && luck.pick([law.draw, 1 - law.draw]) === 0))
      return { result: DRAWN };
    const upperWins = told ? told === upper : luck.beats(setUp.game, upper, lower);
    const margin = setUp.tieBreaks.some(readsScores) ? 1 + luck.pick(law.margins) : 1;
    return { result: upperWins ? wonBy(upper, lower, margin) : wonBy(lower, upper, margin) };
  };
}

export function stillIn({ playerIds, rounds }: RatedMatch): string[] {
  const out = new Set(rounds.flatMap(({ eliminated }) => eliminated));
  return playerIds.filter((playerId) => !out.has(playerId));
}

const ANY_HAND = evenly(HANDS.length);

/** Antes measure winnings and not strength, so all who are still in throw at random. */
function playGame(
  luck: Luck,
  stage: Stage,
  fixture: Fixture,
  soFar: RatedMatch | undefined,
): ReturnType<Play> {
  const game: RatedMatch = soFar ?? {
    matchId: fixture.id,
    game: stage.setUp.game,
    system: 'ANTES',
    rated: true,
    playerIds: formatOf(stage).lineUp(stage, fixture),
    position: 0,
    rounds: [],
    leaving: [],
    outcome: null,
    endedAt: null,
  };
  const rounds = [...game.rounds];
  let left = stillIn(game);
  while (left.length > 1) {
    const hands = left.map(() => HANDS[luck.pick(ANY_HAND)] ?? 'ROCK');
    const tally: Record<string, number> = {};
    for (const hand of hands) tally[hand] = (tally[hand] ?? 0) + 1;
    const losing = losingHands(tally);
    const isOut = (_: string, seat: number): boolean => losing.some((hand) => hand === hands[seat]);
    const eliminated = left.filter(isOut);
    left = left.filter((playerId, seat) => !isOut(playerId, seat));
    rounds.push({ at: 0, eliminated, survivors: left.length });
  }
  const outcome = {
    ending: 'PLAYED_OUT' as const,
    winnerId: left[0] ?? null,
    rated: true,
    scores: [],
    target: null,
  };
  const eliminations = (fixture.playerIds ? rounds : []).flatMap(({ eliminated }, index) =>
    eliminated.map((playerId) => [playerId, { round: index + 1 }] as const),
  );
  return {
    result: resultOf({ outcome, voided: false, eliminations }) ?? DRAWN,
    game: { ...game, rounds, outcome },
  };
}
