import { knownAs } from '@throwdown/access';
import { projectedTopic, tablesTopic } from '@throwdown/consumers';
import { badInput, implement, type Of, onlyFor, readPage, toConnection } from '@throwdown/graphql';
import { FoundLeague, RenewInviteCode, UpdateLeague } from './league-commands';
import { type League, LeagueBySlug, LeagueCount, LeaguePage, Leagues, ProjectedPositions } from './leagues';
import { Organizers } from './members/organizers';
import { takesWalkIns } from './members/walk-ins';
import { PlayerCounts, PlayerPages, Players } from './players';
import { isOfSite } from './privacy/read-rule';
import { nameKey } from './names';

declare module '@throwdown/graphql' {
  interface Models {
    League: League;
  }
}

// A league's page is the dearest thing to work out, and a room that is filling changes it all the time.
const TABLES_QUIET_MS = 500;

export const leaguesResolvers = implement('leagues.graphql', import.meta.url, {
  Query: {
    league(_, { slug, id }, { load }) {
      if (slug != null && id == null) return load(LeagueBySlug, slug);
      if (id != null && slug == null) return load(Leagues, id);
      throw badInput('Give the slug of a league or its id, and not both.');
    },
    async leagues(_, args, { query, settings, caller }) {
      const [page, search] = [readPage(args, 'string'), args.search?.trim() ?? ''];
      if (settings.MEMBERS_ONLY === 'on' && !isOfSite(await caller()))
        return toConnection(
          [],
          page,
          () => [''],
          async () => 0,
        );
      const rows = await query(LeaguePage, { page, search });
      const total = (): Promise<number> => query(LeagueCount, search);
      return toConnection(rows, page, ({ slug }) => [slug], total);
    },
  },
  League: {
    __load: Leagues,
    position: ({ id }, _, { load }) => load(ProjectedPositions, id),
    walkIns: (league, _, { settings }) => takesWalkIns(settings, league),
    inviteCode: onlyFor('ORGANIZER', ({ inviteCode }) => inviteCode),
    inviteUrl: onlyFor('ORGANIZER', ({ inviteCode }, _, { link }) => link(`/join/${inviteCode}`)),
    viewerIsOrganizer: (league, _, { holds }) => holds('ORGANIZER', league),
    viewerCanKeepScore: (league, _, { holds }) => holds('SCOREKEEPER', league),
    async viewerPlayer({ id }, _, { caller, load }) {
      const playerId = knownAs(await caller(), id);
      return playerId === undefined ? null : load(Players, playerId);
    },
    organizers: ({ id }, _, { load }) => load(Organizers, id),
    async players(
      { leagueId },
      { search, claimed = null, kind = null, removed, updatedSince = null, ...args },
      { load },
    ) {
      const page = readPage(args, 'string', 'string');
      const filter = { leagueId, search: nameKey(search ?? ''), claimed, kind, removed, updatedSince };
      const rows = await load(PlayerPages, { ...filter, ...page });
      const total = (): Promise<number> => load(PlayerCounts, filter);
      return toConnection(rows, page, (player) => [player.nameKey, player.id], total);
    },
  },
  Mutation: {
    leagueCreate: FoundLeague,
    leagueUpdate: UpdateLeague,
    inviteCodeRenew: RenewInviteCode,
  },
  Subscription: {
    async leagueUpdated(_, { slug, tablesOnly }, { require, live, load }) {
      const { leagueId } = await require(LeagueBySlug, slug, 'league');
      const read = async (): Promise<Of<'LeagueChange'>> => ({
        leagueId,
        position: await load(ProjectedPositions, leagueId),
      });
      return tablesOnly
        ? live([tablesTopic(leagueId)], read, TABLES_QUIET_MS)
        : live([projectedTopic(leagueId)], read);
    },
  },
});
