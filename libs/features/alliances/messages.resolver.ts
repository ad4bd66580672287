import { ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { type League, type Player, Players } from '@throwdown/leagues';
import { organizes } from '@throwdown/runtime';
import { type Message, placeOf } from './messages/messages';
import { OpenReports, type Report } from './messages/moderation';
import { viewerMutes } from './messages/viewing';

@Resolver('Message')
export class MessageResolver {
  @ResolveField()
  place(message: Message): string {
    return placeOf(message);
  }
}

@Resolver('League')
export class LeagueTalkResolver {
  @ResolveField()
  async messageReports({ id }: League, args: PageArgs, context: Context): Promise<Connection<Report>> {
    const reports = organizes(await context.caller(), id) ? await context.query(OpenReports, id) : [];
    return pageOf(reports, readPage(args, 'number', 'string'), (report) => [
      report.reportedAt.getTime(),
      report.id,
    ]);
  }

  @ResolveField()
  async viewerMutes({ id }: League, args: PageArgs, context: Context): Promise<Connection<Player>> {
    const ids = [...new Set((await viewerMutes(context, id)).map(({ shownId }) => shownId))].sort();
    const players = await Promise.all(ids.map((playerId) => context.load(Players, playerId)));
    return pageOf(
      players.flatMap((player) => player ?? []),
      readPage(args, 'string'),
      (player) => [player.id],
    );
  }
}
