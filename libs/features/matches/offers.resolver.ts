import { Mutation, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { topics } from '@throwdown/event-log';
import { badInput, type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { type League, type Player, Players } from '@throwdown/leagues';
import { linkTo } from '@throwdown/settings';
import type { InputOf } from './input';
import { MatchTitles } from './matches';
import { offerStream } from './offer';
import { AcceptOffer, CancelOffer, DeclineOffer, hosts, MakeOffer, StartOffer } from './offer-commands';
import { type LoadedOffer, Offers, OpenOfferIds } from './offers';
import { type TimingFields, timingFields } from './play/start';

@Resolver('MatchOffer')
export class OffersResolver {
  @Query()
  matchOffer(_: unknown, { id }: { id: string }, context: Context): Promise<LoadedOffer | null> {
    return context.load(Offers, id);
  }

  @Subscription()
  async matchOfferUpdated(
    _: unknown,
    { offerId }: { offerId: string },
    context: Context,
  ): Promise<AsyncIterable<LoadedOffer>> {
    if (!(await context.load(Offers, offerId))) throw badInput('There is no such offer.');
    return context.live([topics.stream(offerStream.type, offerId)], async () => {
      return (await context.load(Offers, offerId)) ?? undefined;
    });
  }

  @ResolveField()
  title({ id }: LoadedOffer, _: unknown, context: Context): Promise<string | null> {
    return context.load(MatchTitles, id);
  }

  @ResolveField()
  url({ id }: LoadedOffer, _: unknown, { platform }: Context): string {
    return linkTo(platform.settings, `/offers/${id}`);
  }

  @ResolveField()
  timing({ timing }: LoadedOffer): TimingFields | null {
    return timingFields(timing);
  }

  @ResolveField()
  players({ joined }: LoadedOffer, args: PageArgs, context: Context): Connection<Promise<Player | null>> {
    const inOrder = [...joined].sort(([, a], [, b]) => a - b);
    const page = pageOf(inOrder, readPage(args, 'number'), ([, place]) => [place]);
    const playerOf = ([id]: [string, number]): Promise<Player | null> => context.load(Players, id);
    return {
      ...page,
      nodes: page.nodes.map(playerOf),
      edges: () => page.edges().map(({ cursor, node }) => ({ cursor, node: playerOf(node) })),
    };
  }

  @ResolveField()
  async viewerHasJoined({ leagueId, joined }: LoadedOffer, _: unknown, context: Context): Promise<boolean> {
    return joined.has((await context.caller()).players.get(leagueId) ?? '');
  }

  @ResolveField()
  async viewerCanJoin(
    { leagueId, status, joined, opponentId }: LoadedOffer,
    _: unknown,
    context: Context,
  ): Promise<boolean> {
    const playerId = (await context.caller()).players.get(leagueId);
    if (playerId === undefined || status !== 'OPEN' || joined.has(playerId)) return false;
    return opponentId === null || opponentId === playerId;
  }

  @ResolveField()
  async viewerCanManage(offer: LoadedOffer, _: unknown, context: Context): Promise<boolean> {
    return offer.status === 'OPEN' && hosts(await context.caller(), offer.leagueId, offer);
  }

  @Mutation()
  offerCreate(_: unknown, { input }: InputOf<typeof MakeOffer>, context: Context): Promise<Result<object>> {
    return context.command(MakeOffer, input);
  }

  @Mutation()
  offerAccept(_: unknown, { input }: InputOf<typeof AcceptOffer>, context: Context): Promise<Result<object>> {
    return context.command(AcceptOffer, input);
  }

  @Mutation()
  offerDecline(
    _: unknown,
    { input }: InputOf<typeof DeclineOffer>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(DeclineOffer, input);
  }

  @Mutation()
  offerStart(_: unknown, { input }: InputOf<typeof StartOffer>, context: Context): Promise<Result<object>> {
    return context.command(StartOffer, input);
  }

  @Mutation()
  offerCancel(_: unknown, { input }: InputOf<typeof CancelOffer>, context: Context): Promise<Result<object>> {
    return context.command(CancelOffer, input);
  }
}

async function openOffers(
  context: Context,
  leagueIds: readonly string[],
  args: PageArgs,
  wanted: (offer: LoadedOffer) => boolean,
): Promise<Connection<LoadedOffer>> {
  const page = readPage(args, 'number', 'string');
  const ids = await Promise.all(leagueIds.map((id) => context.load(OpenOfferIds, id)));
  const offers = await Promise.all(ids.flat().map((id) => context.load(Offers, id)));
  const newestFirst = offers
    .flatMap((offer) => (offer?.status === 'OPEN' && wanted(offer) ? offer : []))
    .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? -1 : 1));
  return pageOf(newestFirst, page, ({ createdAt, id }) => [-createdAt.getTime(), id]);
}

@Resolver('League')
export class LeagueOffersResolver {
  @ResolveField()
  openGames({ id }: League, args: PageArgs, context: Context): Promise<Connection<LoadedOffer>> {
    return openOffers(context, [id], args, ({ opponentId }) => opponentId === null);
  }
}

@Resolver('Viewer')
export class ViewerOffersResolver {
  @ResolveField()
  async offers(_: unknown, args: PageArgs, context: Context): Promise<Connection<LoadedOffer>> {
    const { players } = await context.caller();
    return openOffers(context, [...players.keys()], args, ({ leagueId, hostId, opponentId, joined }) => {
      const playerId = players.get(leagueId) ?? '';
      return playerId === hostId || playerId === opponentId || joined.has(playerId);
    });
  }
}
