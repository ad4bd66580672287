import { topics } from '@throwdown/event-log';
import { implement, mapPage, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import { Leagues } from '@throwdown/leagues';
import { LeagueSeasons, Seasons, SeasonStages } from '@throwdown/seasons';
import { DrawSignUp } from './draw';
import { type Entry, phaseOf, signUpStream } from './sign-up';
import { CheckIn, entryTopic, JoinSignUp, LeaveSignUp, termsTopic, UpdateSignUp } from './sign-up-commands';
import { InvitedTo, type LoadedSignUp, pathOf, SeasonSignUps, SignUps } from './sign-ups';
import { CreateTournament } from './tournaments';
import { UndoDraw } from './undo-draw';

interface ListedEntry extends Entry {
  readonly waitingPosition: number | null;
  readonly drawn: boolean | null;
}

declare module '@throwdown/graphql' {
  interface Models {
    SignUp: LoadedSignUp;
    SignUpEntry: ListedEntry;
  }
}

function listed({ placed, draw }: LoadedSignUp, entry: Entry, index: number): ListedEntry {
  return {
    ...entry,
    waitingPosition: entry.waiting ? index - placed + 1 : null,
    drawn: draw && draw.playerIds.has(entry.playerId),
  };
}

export const signUpsResolvers = implement('sign-ups.graphql', import.meta.url, {
  Season: {
    signUp: ({ id }, _, { load }) => load(SignUps, id),
  },
  League: {
    async signUps({ id }, args, { load }) {
      const open = (await load(LeagueSeasons, id)).filter(
        ({ closedAt, hidden }) => closedAt === null && !hidden,
      );
      // Most open seasons are being played, and their stages are loaded anyway.
      const found = await Promise.all(
        open.map(async (season) =>
          (await load(SeasonStages, season.id)).every(({ state }) => state.status === 'DRAFT')
            ? load(SeasonSignUps, season.id)
            : null,
        ),
      );
      const undrawn = found.flatMap((signUp) => (signUp && !signUp.ended ? signUp : []));
      return pageOf(undrawn, readPage(args, 'number'), ({ season }) => [-season.number]);
    },
  },
  Invitation: {
    signUpName: ({ leagueId }, { seasonId }, { query }) => query(InvitedTo, { leagueId, seasonId }),
  },
  SignUp: {
    __load: SignUps,
    url: async ({ leagueId, seasonId }, _, { require, link }) =>
      link(pathOf((await require(Leagues, leagueId)).slug, await require(Seasons, seasonId))),
    inviteUrl: onlyFor('ORGANIZER', async ({ leagueId, seasonId }, _, { require, link }) =>
      link(`/join/${(await require(Leagues, leagueId)).inviteCode}/${seasonId}`),
    ),
    status: async (signUp, _, { require, now }) =>
      (await require(SeasonSignUps, signUp.seasonId, 'sign-up')).ended ? 'ENDED' : phaseOf(signUp, now()),
    placedCount: ({ placed }) => placed,
    waitingCount: ({ entries, placed }) => entries.size - placed,
    checkedInCount: ({ entries }) => entries.count(({ checkedIn }) => checkedIn),
    seeding: ({ draw }) => draw?.seeding,
    entries(signUp, args) {
      const page = pageOf(
        [...[...signUp.entries.values()].entries()],
        readPage(args, 'number'),
        ([, { number }]) => [number],
      );
      return mapPage(page, ([index, entry]) => listed(signUp, entry, index));
    },
    entry(signUp, { playerId }) {
      const entry = signUp.entries.get(playerId);
      return entry && listed(signUp, entry, entry.waiting ? signUp.entries.keySeq().indexOf(playerId) : 0);
    },
  },
  Mutation: {
    tournamentCreate: CreateTournament,
    signUpUpdate: UpdateSignUp,
    signUpJoin: JoinSignUp,
    signUpLeave: LeaveSignUp,
    signUpCheckIn: CheckIn,
    signUpDraw: DrawSignUp,
    signUpDrawUndo: UndoDraw,
  },
  Subscription: {
    async signUpUpdated(_, { seasonId, playerId }, { require, live }) {
      const read = (): Promise<LoadedSignUp> => require(SeasonSignUps, seasonId, 'sign-up');
      await read();
      return live(
        playerId
          ? [termsTopic(seasonId), entryTopic(seasonId, playerId)]
          : [topics.stream(signUpStream.type, seasonId)],
        read,
      );
    },
  },
});
