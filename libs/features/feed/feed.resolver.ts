import { cloudEventType, encodePosition, type RecordedEvent, toCloudEvent } from '@throwdown/event-log';
import { connectionBy, implement, partId, readExtent } from '@throwdown/graphql';
import { LeagueBySlug, Leagues, Players } from '@throwdown/leagues';
import { Matches, matchStream } from '@throwdown/matches';
import { readFilters, readPosition } from './arguments';
import { EarlierEvents, EventCounts, Events, Heads } from './events';
import { follow } from './follow';
import { fixtureOf, seasonOf, stageOf } from './whereabouts';

declare module '@throwdown/graphql' {
  interface Models {
    Event: RecordedEvent;
  }
}

function positionOf({ leagueId, position }: RecordedEvent, epoch: string): string {
  return encodePosition({ epoch, leagueId, position });
}

export const feedResolvers = implement('feed.graphql', import.meta.url, {
  League: {
    async events({ id }, args, context) {
      const { load, epoch } = context;
      const selection = await readFilters(context, id, args);
      const { limit, cursor, backwards } = readExtent(args);
      const descending = args.newestFirst !== (backwards ?? false);
      const from = cursor === null ? null : readPosition(epoch, id, cursor, backwards && 'before');
      const after = from ?? (descending ? Number.MAX_SAFE_INTEGER : 0);
      const unfiltered = !selection.types && selection.matchId == null;
      return connectionBy(
        await load(descending ? EarlierEvents : Events, { ...selection, after, limit }),
        { limit, backwards, after: from ? [from] : null },
        (event) => positionOf(event, epoch),
        () => (unfiltered ? load(Heads, id) : load(EventCounts, selection)),
      );
    },
    eventsUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/events.ndjson`),
  },
  Event: {
    id: ({ leagueId, position }, _, { epoch }) => partId('Event', [leagueId, epoch, position]),
    async __find([leagueId = '', , position], { load }) {
      const after = Number(position) - 1;
      if (!Number.isSafeInteger(after) || !(await load(Leagues, leagueId))) return null;
      return (await load(Events, { leagueId, after, limit: 1 }))[0];
    },
    fixture: (event, _, context) => fixtureOf(event, context),
    stage: (event, _, context) => stageOf(event, context),
    season: (event, _, context) => seasonOf(event, context),
    position: (event, _, { epoch }) => positionOf(event, epoch),
    number: ({ position }) => position,
    type: ({ type }) => cloudEventType(type),
    subject: ({ streamType, streamId }) => `${streamType}/${streamId}`,
    match: ({ streamType, streamId }, _, { load }) =>
      streamType === matchStream.type ? load(Matches, streamId) : null,
    player({ data }, _, { load }) {
      const { playerId } = data as { playerId?: string | null };
      return playerId == null ? null : load(Players, playerId);
    },
    cloudEvent: (event, _, { epoch }) => toCloudEvent(event, epoch),
  },
  Subscription: {
    async leagueEvents(_, args, context) {
      const { id } = await context.require(LeagueBySlug, args.slug, 'league');
      const after =
        args.after == null ? await context.load(Heads, id) : readPosition(context.epoch, id, args.after);
      return follow(context, await readFilters(context, id, args), after);
    },
  },
});
