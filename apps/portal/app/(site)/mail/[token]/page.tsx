import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitationAcceptMutation, MailPreferencesQuery } from '@/generated/graphql';
import { DeadMailLink } from '@/mail/dead-link';
import { PreferencesForm } from '@/mail/forms';
import { ActionButton } from '@/ui/action-button';
import type { RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';
import { Notice } from '@/ui/page';

export const metadata = privatePage('Your mail');

export default async function MailPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const { mailPreferences: preferences, mailService } = await query(MailPreferencesQuery, { token });
  if (!preferences?.player || !preferences.league) return <DeadMailLink />;
  const { player, league, accepted, address } = preferences;
  const how = mailService.readsReplies
    ? 'Reply to it, or follow its link, to throw.'
    : 'Follow its link to throw.';
  return (
    <Ticket
      kicker={isolate(league.name)}
      title="Your mail"
      deck={`For ${isolate(player.name)}, at ${address}.`}
    >
      {!player.claimed && accepted && (
        <Notice tone="good">You play by mail. Each round comes as a mail. {how}</Notice>
      )}
      {!player.claimed && !accepted && (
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
