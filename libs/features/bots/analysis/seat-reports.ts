// What is said of a player's throws once their match is over. Before that it would be a hint.
import { LEAGUE_IN_KEY } from '@throwdown/access';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { isOver, type Match, seatViewOf } from '@throwdown/referee';
import { type Lookup, lookup, type Platform } from '@throwdown/runtime';
import type { WordBoard } from '@throwdown/word-rps';
import { classicRounds } from '../classic-rounds';
import { ownWordsOf } from '../own-words';
import { reportsOn } from './analyst';

interface SeatRef {
  readonly leagueId: string;
  readonly matchId: string;
  readonly playerId: string;
}

function seatReport<Report>(
  applies: (match: Match) => boolean,
  report: (match: LoadedMatch, playerId: string, platform: Platform) => Promise<Report>,
): Lookup<SeatRef, Report | null> {
  return lookup(LEAGUE_IN_KEY, async (platform, seats: readonly SeatRef[]) => {
    const matches = await platform.query(
      Matches,
      seats.map(({ matchId }) => matchId),
    );
    return Promise.all(
      seats.map(({ playerId }, index) => {
        const match = matches[index];
        return match && applies(match.state) ? report(match, playerId, platform) : null;
      }),
    );
  });
}

export const hasPredictability = (match: Match): boolean =>
  match.terms.game === 'CLASSIC_RPS' && isOver(match);

const predictability = reportsOn('predictability', 5000);

export const Predictabilities = seatReport(hasPredictability, ({ id, version, state }, playerId) =>
  predictability(`${id} ${version} ${playerId}`, classicRounds(state, playerId)),
);

/** The engine knows no grammar, so it cannot judge the sentence variant. */
export function hasAnalysis(match: Match): boolean {
  const { terms, rounds } = match;
  return terms.game === 'WORD_RPS' && isOver(match) && rounds.size > 0 && !terms.settings['sentences'];
}

const analysis = reportsOn('analysis', 200);

export const Analyses = seatReport(
  hasAnalysis,
  async ({ id, leagueId, version, state }, playerId, platform) => {
    const { playerIds } = state.terms;
    const { target, challenge } = state.board as WordBoard;
    const [first = '', second = ''] = playerIds.map((each) => seatViewOf(state, each).text);
    const seats = await analysis(`${id} ${version}`, {
      texts: [first, second],
      target,
      challenger: challenge && playerIds.indexOf(challenge.challengerId),
      ...(await ownWordsOf(platform, leagueId, state)),
    });
    return seats[playerIds.indexOf(playerId)] ?? null;
  },
);
