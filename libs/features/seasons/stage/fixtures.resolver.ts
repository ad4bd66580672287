import {
  awaitsTable,
  byesIn,
  feedersOf,
  fixtureName,
  fixturesIn,
  fixturesOf,
  fixtureSpan,
  formatOf,
  isInConflict,
  isRoundFinished,
  playersIn,
  roundName,
  roundSpan,
  scoresOf,
  statusOf,
  throughFrom,
  verdictOf,
} from '@throwdown/competition';
import { implement, pageOf, readPage } from '@throwdown/graphql';
import { calendarLink, Players } from '@throwdown/leagues';
import { Matches } from '@throwdown/matches';
import { ROUTES } from '../downloads/routes';
import { LeagueSeasons } from '../season/season-queries';
import { fixtureIdOf } from './origin';
import { Fixtures, type FixtureView, fixtureView, PlayerStages, type StageView } from './stage-queries';

declare module '@throwdown/graphql' {
  interface Models {
    StageRound: { readonly view: StageView; readonly number: number };
    Fixture: FixtureView;
  }
}

export const fixturesResolvers = implement('fixtures.graphql', import.meta.url, {
  Query: {
    fixture: (_, { id }, { load }) => load(Fixtures, id),
  },
  StageRound: {
    name: ({ view, number }) => roundName(view.state, number),
    opensAt: ({ view, number }) => roundSpan(view.state, number)?.opensAt,
    closesAt: ({ view, number }) => roundSpan(view.state, number)?.closesAt,
    opened: ({ view, number }) => number <= view.state.rounds.size,
    finished: ({ view, number }) => isRoundFinished(view.state, number),
    byes: ({ view, number }, _, { require }) => byesIn(view.state, number).map((id) => require(Players, id)),
    fixtures({ view, number }, args) {
      const fixtures = fixturesIn(view.state, number).map((fixture) => fixtureView(view, fixture));
      return pageOf(fixtures, readPage(args, 'number'), ({ fixture }) => [fixture.slot]);
    },
  },
  Fixture: {
    __load: Fixtures,
    id: ({ fixture }) => fixture.id,
    stage: ({ view }) => view,
    round: ({ view, fixture }) => ({ view, number: fixture.round }),
    slot: ({ fixture }) => fixture.slot,
    name: ({ view, fixture }) => fixtureName(view.state, fixture),
    section: ({ fixture }) => fixture.section ?? 'MAIN',
    bestOf: ({ fixture }) => fixture.bestOf ?? 1,
    target: ({ fixture }) => fixture.target,
    table: ({ fixture }) => fixture.table,
    awaitsTable: ({ view, fixture }) => awaitsTable(view.state, fixture),
    status: ({ view, fixture }) => statusOf(view.state, fixture),
    players: ({ fixture }, _, { require }) => playersIn(fixture).map((id) => require(Players, id)),
    async seats({ view, fixture }, _, { load }) {
      if (!fixture.playerIds) return [];
      const through = throughFrom(view.state, fixture);
      const { matchId } = verdictOf(view.state, fixture);
      const match = matchId === undefined ? undefined : await load(Matches, matchId);
      return fixture.playerIds.map((playerId) => ({
        playerId,
        through: through.includes(playerId),
        out: match?.state.eliminations.has(playerId) ?? false,
      }));
    },
    sides({ view, fixture }) {
      const { state } = view;
      const [scores, feeders] = [scoresOf(state, fixture), feedersOf(state, fixture)];
      return formatOf(state)
        .sidesOf(fixture)
        .map((playerId, side) => {
          const feeder = feeders[side];
          const from = feeder && !feeder.bye ? fixtureView(view, feeder) : null;
          const takesLoser = fixture.sources[side]?.take === 'LOSER';
          return {
            playerId,
            takesLoser,
            seed: state.entrants.get(playerId ?? '')?.seed,
            score: scores[side],
            from,
          };
        });
    },
    winner({ view, fixture }, _, { load }) {
      const { winnerId } = verdictOf(view.state, fixture);
      return winnerId === null ? null : load(Players, winnerId);
    },
    match({ view, fixture }, _, { load }) {
      const matchId = verdictOf(view.state, fixture).matchId ?? fixture.matchIds.at(-1);
      return matchId === undefined ? null : load(Matches, matchId);
    },
    matches: ({ fixture }, _, { require }) =>
      [...fixture.discardedIds, ...fixture.matchIds].map((id) => require(Matches, id)),
    opensAt: ({ view, fixture }) => fixtureSpan(view.state, fixture)?.opensAt,
    closesAt: ({ view, fixture }) => fixtureSpan(view.state, fixture)?.closesAt,
    moved: ({ fixture }) => fixture.moved ?? false,
    keepOrReplay: ({ view, fixture }) => isInConflict(view.state, fixture),
  },
  Player: {
    async fixtures({ id, leagueId }, args, { load }) {
      const page = readPage(args, 'number', 'number', 'number', 'number');
      const [views, seasons] = await Promise.all([
        load(PlayerStages, { id, leagueId }),
        load(LeagueSeasons, leagueId),
      ]);
      const seasonNumbers = new Map(seasons.map((season) => [season.id, season.number]));
      const fixtures = views.flatMap((view) =>
        fixturesOf(view.state, { playerId: id, finished: args.finished }).map((fixture) =>
          fixtureView(view, fixture),
        ),
      );
      return pageOf(fixtures, page, ({ view, fixture }) => [
        seasonNumbers.get(view.seasonId) ?? 0,
        view.number,
        fixture.round,
        fixture.slot,
      ]);
    },
    calendarUrl: ({ id, leagueId }, _, context) => calendarLink(context, leagueId, ROUTES.playerCalendar(id)),
  },
  Match: {
    async fixture({ id, state }, _, { load }) {
      const fixtureId = fixtureIdOf(state.terms);
      const found = fixtureId ? await load(Fixtures, fixtureId) : null;
      // Once its draw has been undone, the id may be another fixture's.
      return found && [...found.fixture.matchIds, ...found.fixture.discardedIds].includes(id) ? found : null;
    },
  },
});
