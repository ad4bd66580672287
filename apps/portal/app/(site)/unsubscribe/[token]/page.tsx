import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { MailPreferencesQuery, MailPreferencesUpdateMutation } from '@/generated/graphql';
import { DeadMailLink } from '@/mail/dead-link';
import { ActionButton } from '@/ui/forms/action-button';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Unsubscribe');

const NO_MAIL = { invitations: false, rounds: false, reminders: false, results: false };

export default async function UnsubscribePage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const { mailPreferences } = await query(MailPreferencesQuery, { token });
  if (!mailPreferences) return <DeadMailLink />;
  const { address, unsubscribed } = mailPreferences;
  const subscribed = !unsubscribed;
  return (
    <Ticket
      kicker="Your mail"
      title={subscribed ? 'Unsubscribe?' : 'You are unsubscribed'}
      deck={`No league on this site ${subscribed ? 'would' : 'will'} write to ${address} again. Games go on without you, and a player who does not throw is out.`}
    >
      <div className="row">
        {subscribed && (
          <ActionButton mutation={MailPreferencesUpdateMutation} input={{ token, ...NO_MAIL }} look="primary">
            Unsubscribe
          </ActionButton>
        )}
        <Link className="button quiet" href={`/mail/${token}`}>
          Choose which mail to get
        </Link>
      </div>
    </Ticket>
  );
}
