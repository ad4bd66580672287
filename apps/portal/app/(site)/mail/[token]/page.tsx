import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitationAcceptMutation, MailPreferencesQuery } from '@/generated/graphql';
import { DeadMailLink } from '@/mail/dead-link';
import { PreferencesForm } from '@/mail/forms';
import { ActionButton } from '@/ui/forms/action-button';
import type { RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';
import { Notice } from '@/ui/page';

export const metadata = privatePage('Your mail');

export default async function MailPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const { mailPreferences: preferences, mailService } = await query(MailPreferencesQuery, { token });
  if (!preferences) return <DeadMailLink />;
  const { player, league, accepted, address, rounds, unsubscribed } = preferences;
  const byMail = player?.claimed === false;
  const how = mailService.readsReplies
    ? 'Reply to it, or follow its link, to throw.'
    : 'Follow its link to throw.';
  return (
    <Ticket
      kicker={league ? isolate(league.name) : 'Your account'}
      title="Your mail"
      deck={player ? `For ${isolate(player.name)}, at ${address}.` : `For ${address}.`}
    >
      {unsubscribed && (
        <Notice>
          You are unsubscribed, and no league on this site writes to you. To get mail again, choose some
          below.
        </Notice>
      )}
      {byMail && !unsubscribed && !rounds && (
        <Notice>You are not mailed when a round opens, and a player who does not throw is out.</Notice>
      )}
      {byMail && rounds && accepted && (
        <Notice tone="good">You play by mail. Each round comes as a mail. {how}</Notice>
      )}
      {byMail && rounds && !accepted && (
        <div className="row">
          <ActionButton mutation={InvitationAcceptMutation} input={{ token }} look="primary">
            Accept, and play by mail
          </ActionButton>
        </div>
      )}
      <PreferencesForm token={token} preferences={preferences} />
    </Ticket>
  );
}
