import { Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { League, Player } from '@throwdown/leagues';
import { organizes } from '@throwdown/runtime';
import { type Invitations, RequestPasswordReset, SendInvitations } from './recipients/invitation-commands';
import { type LeagueMail, MailOfLeague, type MailStatus, MailStatuses } from './overview';
import {
  AcceptInvitation,
  type PreferenceChange,
  PreferencesFor,
  type ShownPreferences,
  UpdatePreferences,
} from './recipients/preference-commands';
import { SubmitByLink, type ThrowLink, ThrowLinkByToken } from './play/throw-links';

@Resolver('League')
export class MailResolver {
  @Query()
  mailService(
    _: unknown,
    __: unknown,
    { platform: { settings } }: Context,
  ): { sends: boolean; readsReplies: boolean } {
    return { sends: settings.SMTP_URL !== undefined, readsReplies: settings.IMAP_URL !== undefined };
  }

  @Query()
  async mailPreferences(
    _: unknown,
    { token }: { token?: string | null },
    context: Context,
  ): Promise<ShownPreferences | null> {
    return context.query(PreferencesFor, { token, caller: await context.caller() });
  }

  @Query()
  throwLink(_: unknown, { token }: { token: string }, context: Context): Promise<ThrowLink | null> {
    return context.query(ThrowLinkByToken, token);
  }

  @ResolveField()
  async mail({ id: leagueId }: League, _: unknown, context: Context): Promise<LeagueMail | null> {
    const caller = await context.caller();
    if (!organizes(caller, leagueId) || !context.platform.settings.SMTP_URL) return null;
    return context.query(MailOfLeague, { leagueId, accountId: caller.accountId });
  }

  @Mutation()
  invitationsSend(_: unknown, { input }: Input<Invitations>, context: Context): Promise<Result<object>> {
    return context.command(SendInvitations, input);
  }

  @Mutation()
  invitationAccept(
    _: unknown,
    { input }: Input<{ token: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(AcceptInvitation, input);
  }

  @Mutation()
  passwordResetRequest(
    _: unknown,
    { input }: Input<{ email: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RequestPasswordReset, { ...input, address: context.address });
  }

  @Mutation()
  mailPreferencesUpdate(
    _: unknown,
    { input }: Input<PreferenceChange>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(UpdatePreferences, input);
  }

  @Mutation()
  throwLinkSubmit(
    _: unknown,
    { input }: Input<{ token: string; choice: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(SubmitByLink, input);
  }
}

@Resolver('Player')
export class PlayerMailResolver {
  @ResolveField()
  async mailStatus({ id, leagueId }: Player, _: unknown, context: Context): Promise<MailStatus | null> {
    return organizes(await context.caller(), leagueId) ? context.load(MailStatuses, id) : null;
  }
}
