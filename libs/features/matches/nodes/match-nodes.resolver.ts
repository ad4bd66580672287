import { type Context, implement, partId } from '@throwdown/graphql';
import { LastLogged, latest } from '@throwdown/leagues';
import { type Round, roundCount, roundOf, seatOf } from '../grid/grid';
import { throwView } from '../grid/throws';
import { ListedUpdates } from '../lists/sifted';
import { Matches } from '../matches';
import { matchStream } from '../stream';

export async function matchUpdatedAt({ load }: Context, leagueId: string, id: string): Promise<number> {
  const [logged, listed] = await Promise.all([
    load(LastLogged, { leagueId, type: matchStream.type, id }),
    load(ListedUpdates, id),
  ]);
  return latest(logged, listed?.updatedAt);
}

async function findRound([matchId = '', round]: readonly string[], { load }: Context): Promise<Round | null> {
  const [match, number] = [await load(Matches, matchId), Math.floor(Number(round))];
  return match && number >= 1 && number <= roundCount(match.state) ? roundOf(match, number) : null;
}

export const matchNodeResolvers = implement('match-nodes.graphql', import.meta.url, {
  Match: {
    url: ({ id }, _, { link }) => link(`/matches/${id}`),
    updatedAt: ({ id, leagueId }, _, context) => matchUpdatedAt(context, leagueId, id),
  },
  Seat: {
    id: ({ matchId, playerId }) => partId('Seat', [matchId, playerId]),
    async __find([matchId = '', playerId = ''], { load }) {
      const match = await load(Matches, matchId);
      return match?.state.seats.has(playerId) ? seatOf(match, playerId) : null;
    },
  },
  MatchRound: {
    id: ({ match, number }) => partId('MatchRound', [match.id, number]),
    __find: findRound,
    url: ({ match, number, result }, _, { link }) =>
      link(`/matches/${match.id}${result ? `?round=${number}` : ''}`),
  },
  Throw: {
    id: ({ matchId, round, playerId }) => partId('Throw', [matchId, round, playerId]),
    async __find(keys, context) {
      const [round, playerId = ''] = [await findRound(keys, context), keys[2]];
      if (!round || !(round.result?.throws ?? round.match.state.sealed).has(playerId)) return null;
      return throwView(round.match, round.number, playerId, context);
    },
  },
});
