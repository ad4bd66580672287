import { cloudEventType, encodePosition, type RecordedEvent, toCloudEvent } from '@throwdown/event-log';
import { connectionBy, implement, readPage } from '@throwdown/graphql';
import { LeagueBySlug, Players } from '@throwdown/leagues';
import { Matches, matchStream } from '@throwdown/matches';
import { readFilters, readPosition } from './arguments';
import { EventCounts, Events, Heads } from './events';
import { follow } from './follow';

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
      const after = args.after == null ? 0 : readPosition(epoch, id, args.after);
      const { limit } = readPage({ first: args.first });
      const unfiltered = !selection.types && selection.matchId == null;
      return connectionBy(
        await load(Events, { ...selection, after, limit }),
        { limit, after: after > 0 ? [after] : null },
        (event) => positionOf(event, epoch),
        () => (unfiltered ? load(Heads, id) : load(EventCounts, selection)),
      );
    },
    eventsUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/events.ndjson`),
  },
  Event: {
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
