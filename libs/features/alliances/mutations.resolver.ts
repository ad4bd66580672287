import { Mutation, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { InputOf } from '@throwdown/matches';
import { SendMessage } from './messages/message-commands';
import { ModerateMessage, MutePlayer, ReportMessage } from './messages/moderation';
import {
  AppointWhip,
  FoundTeam,
  InviteToTeam,
  JoinTeam,
  LeaveTeam,
  ThrowOutOfTeam,
} from './teams/team-commands';
import { CallThrow, PledgeThrow } from './pledges/pledge-commands';

type Answer = Promise<Result<object>>;

@Resolver()
export class TalkMutationsResolver {
  @Mutation()
  teamFound(_: unknown, { input }: InputOf<typeof FoundTeam>, context: Context): Answer {
    return context.command(FoundTeam, input);
  }

  @Mutation()
  teamInvite(_: unknown, { input }: InputOf<typeof InviteToTeam>, context: Context): Answer {
    return context.command(InviteToTeam, input);
  }

  @Mutation()
  teamJoin(_: unknown, { input }: InputOf<typeof JoinTeam>, context: Context): Answer {
    return context.command(JoinTeam, input);
  }

  @Mutation()
  teamLeave(_: unknown, { input }: InputOf<typeof LeaveTeam>, context: Context): Answer {
    return context.command(LeaveTeam, input);
  }

  @Mutation()
  teamThrowOut(_: unknown, { input }: InputOf<typeof ThrowOutOfTeam>, context: Context): Answer {
    return context.command(ThrowOutOfTeam, input);
  }

  @Mutation()
  teamAppointWhip(_: unknown, { input }: InputOf<typeof AppointWhip>, context: Context): Answer {
    return context.command(AppointWhip, input);
  }

  @Mutation()
  teamCall(_: unknown, { input }: InputOf<typeof CallThrow>, context: Context): Answer {
    return context.command(CallThrow, input);
  }

  @Mutation()
  teamPledge(_: unknown, { input }: InputOf<typeof PledgeThrow>, context: Context): Answer {
    return context.command(PledgeThrow, input);
  }

  @Mutation()
  messageSend(_: unknown, { input }: InputOf<typeof SendMessage>, context: Context): Answer {
    return context.command(SendMessage, input);
  }

  @Mutation()
  messageReport(_: unknown, { input }: InputOf<typeof ReportMessage>, context: Context): Answer {
    return context.command(ReportMessage, input);
  }

  @Mutation()
  messageModerate(_: unknown, { input }: InputOf<typeof ModerateMessage>, context: Context): Answer {
    return context.command(ModerateMessage, input);
  }

  @Mutation()
  playerMute(_: unknown, { input }: InputOf<typeof MutePlayer>, context: Context): Answer {
    return context.command(MutePlayer, input);
  }
}
