import type { ReactNode } from 'react';
import { ResetForm } from '@/account/session-forms';
import { SpentAccountLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ResetLinkQuery } from '@/generated/graphql';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Choose a new password');

export default async function ResetPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  if (!(await query(ResetLinkQuery, { token })).resetLinkWorks)
    return <SpentAccountLink href="/reset" label="Get a new link" />;
  return (
    <Ticket
      kicker="Locked out"
      title="Choose a new password"
      deck="This signs out every device, and revokes your personal tokens."
    >
      <ResetForm token={token} />
    </Ticket>
  );
}
