import { ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import {
  type CloudEvent,
  cloudEventType,
  encodePosition,
  type RecordedEvent,
  toCloudEvent,
} from '@throwdown/event-log';
import {
  badInput,
  type Connection,
  connectionBy,
  type Context,
  type PageArgs,
  readPage,
} from '@throwdown/graphql';
import { type League, LeagueBySlug, type Player, Players } from '@throwdown/leagues';
import { type LoadedMatch, Matches, matchStream } from '@throwdown/matches';
import { linkTo } from '@throwdown/settings';
import { type Filters, readFilters, readPosition } from './arguments';
import { EventCounts, Events, Heads } from './events';
import { follow } from './follow';

function positionOf({ leagueId, position }: RecordedEvent, { platform }: Context): string {
  return encodePosition({ epoch: platform.log.epoch, leagueId, position });
}

@Resolver('League')
export class FeedResolver {
  @ResolveField()
  async events(
    { id }: League,
    args: Filters & PageArgs,
    context: Context,
  ): Promise<Connection<RecordedEvent>> {
    const selection = readFilters(context.platform, id, args);
    const after = args.after == null ? 0 : readPosition(context.platform, id, args.after);
    const { limit } = readPage({ first: args.first });
    const unfiltered = !selection.types && selection.matchId == null;
    return connectionBy(
      await context.load(Events, { ...selection, after, limit }),
      { limit, after: after > 0 ? [after] : null },
      (event) => positionOf(event, context),
      () => (unfiltered ? context.load(Heads, id) : context.load(EventCounts, selection)),
    );
  }

  @ResolveField()
  eventsUrl({ slug }: League, _: unknown, { platform }: Context): string {
    return linkTo(platform.settings, `/leagues/${slug}/events.ndjson`);
  }

  @Subscription()
  async leagueEvents(
    _: unknown,
    args: Filters & { slug: string; after?: string | null },
    context: Context,
  ): Promise<AsyncIterable<RecordedEvent>> {
    const league = await context.load(LeagueBySlug, args.slug);
    if (!league) throw badInput('There is no such league.');
    const { platform } = context;
    const after =
      args.after == null
        ? await context.load(Heads, league.id)
        : readPosition(platform, league.id, args.after);
    return follow(context, readFilters(platform, league.id, args), after);
  }
}

@Resolver('Event')
export class EventResolver {
  @ResolveField()
  position(event: RecordedEvent, _: unknown, context: Context): string {
    return positionOf(event, context);
  }

  @ResolveField()
  number({ position }: RecordedEvent): number {
    return position;
  }

  @ResolveField()
  type({ type }: RecordedEvent): string {
    return cloudEventType(type);
  }

  @ResolveField()
  subject({ streamType, streamId }: RecordedEvent): string {
    return `${streamType}/${streamId}`;
  }

  @ResolveField()
  match(
    { streamType, streamId }: RecordedEvent,
    _: unknown,
    context: Context,
  ): Promise<LoadedMatch | null> | null {
    return streamType === matchStream.type ? context.load(Matches, streamId) : null;
  }

  @ResolveField()
  player({ data }: RecordedEvent, _: unknown, context: Context): Promise<Player | null> | null {
    const { playerId } = data as { playerId?: string | null };
    return playerId == null ? null : context.load(Players, playerId);
  }

  @ResolveField()
  cloudEvent(event: RecordedEvent, _: unknown, { platform }: Context): CloudEvent {
    return toCloudEvent(event, platform.log.epoch);
  }
}
