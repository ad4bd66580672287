import { type Context, type CsvRows, csvTime } from '@throwdown/graphql';
import { listMatches, type LoadedMatch } from '@throwdown/matches';
import { inSeatOrder, throwOf } from '@throwdown/referee';
import { loadPlayers } from './names';

const MATCHES_AT_ONCE = 25;

export const THROWS_HEADER = [
  'Revealed',
  'Game',
  'Round',
  'Player',
  'Throw',
  'Commitment',
  'Salt',
  'Player id',
  'Match id',
  'Thrown as',
];

async function* rowsOf(context: Context, matches: readonly LoadedMatch[]): AsyncGenerator<CsvRows> {
  const played = matches.filter(({ state }) => !state.voided && state.rounds.size > 0);
  const players = await loadPlayers(
    context,
    played.flatMap(({ state }) => state.terms.playerIds),
  );
  for (const { id, state } of played) {
    yield state.rounds.toArray().flatMap(({ number, closedAt, throws }) =>
      inSeatOrder(state, throws).map((seatId) => {
        const { choice, commitment, salt } = throwOf(state, number, seatId, null) ?? {};
        const player = players.get(seatId);
        const cells = [number, player?.name, choice, commitment, salt, player?.id, id, seatId];
        return [csvTime(closedAt), state.terms.game, ...cells.map((cell) => cell ?? null)];
      }),
    );
  }
}

/** The throws of closed rounds as corrections have left them, in the order the matches began. */
export async function* throwRows(context: Context, leagueId: string): AsyncGenerator<CsvRows> {
  let after: string | null = null;
  do {
    // Or every match of the league would be kept until the last had been sent.
    context.refresh();
    const { nodes, pageInfo } = await listMatches(context, {
      leagueId,
      orderBy: 'EARLIEST_STARTED',
      first: MATCHES_AT_ONCE,
      after,
    });
    yield* rowsOf(context, nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null);
}
