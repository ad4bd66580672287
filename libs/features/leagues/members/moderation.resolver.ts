import { implement, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import { Bans, LiftBan } from './bans';
import { RemovePlayer, RestorePlayer } from './removal';
import { AddScorekeeper, RemoveScorekeeper, Scorekeepers } from './scorekeepers';

export const moderationResolvers = implement('moderation.graphql', import.meta.url, {
  League: {
    scorekeepers: ({ id }, _, { load }) => load(Scorekeepers, id),
    bans: onlyFor('ORGANIZER', async ({ id: leagueId }, args, { load }) =>
      pageOf(await load(Bans, leagueId), readPage(args, 'string'), ({ id }) => [id]),
    ),
  },
  Player: {
    removed: ({ removedAt }) => removedAt !== null,
  },
  Mutation: {
    playerRemove: RemovePlayer,
    playerRestore: RestorePlayer,
    banLift: LiftBan,
    scorekeeperAdd: AddScorekeeper,
    scorekeeperRemove: RemoveScorekeeper,
  },
});
