import {
  fixtureName,
  fixturesOf,
  fixtureSpan,
  playersOf,
  roundName,
  scoresOf,
  statusOf,
  verdictOf,
} from '@throwdown/competition';
import { inSlices } from '@throwdown/database';
import { type Context, type CsvRows, csvTime } from '@throwdown/graphql';
import { type LeagueStages, loadPlayers } from './names';

const FIXTURES_AT_ONCE = 500;

export const FIXTURES_HEADER = [
  ...['Season', 'Stage', 'Round', 'Name', 'Status', 'Opens', 'Closes', 'Table'],
  ...['Player 1', 'Score 1', 'Player 2', 'Score 2', 'Winner'],
  ...['Player 1 id', 'Player 2 id', 'Season id', 'Stage id', 'Fixture id', 'Match id'],
];

/** A game for more than two has no sides: its players are in the results. */
export async function* fixtureRows(context: Context, stages: LeagueStages): AsyncGenerator<CsvRows> {
  for (const { season, stage } of stages.values()) {
    const { state } = stage;
    if (state.status === 'DRAFT') continue;
    for (const fixtures of inSlices(fixturesOf(state, {}), FIXTURES_AT_ONCE)) {
      const named = fixtures.flatMap((each) =>
        playersOf(each.sides).concat(verdictOf(state, each).winnerId ?? []),
      );
      const players = await loadPlayers(context, named);
      yield fixtures.map((fixture) => {
        const { winnerId, matchId } = verdictOf(state, fixture);
        const [one, two] = fixture.sides.map((id) => players.get(id));
        const [span, scores] = [fixtureSpan(state, fixture), scoresOf(state, fixture)];
        const name = fixtureName(state, fixture) ?? roundName(state, fixture.round);
        return [
          ...[season.name, stage.name, fixture.round, name, statusOf(state, fixture)],
          ...[csvTime(span?.opensAt), csvTime(span?.closesAt), fixture.table],
          ...[one?.name, scores[0], two?.name, scores[1], players.get(winnerId)?.name],
          ...[one?.id, two?.id, season.id, stage.id, fixture.id, matchId ?? fixture.matchIds.at(-1)],
        ].map((cell) => cell ?? null);
      });
    }
  }
}
