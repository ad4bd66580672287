import type { ReactNode } from 'react';
import { ResetForm } from '@/account/session-forms';
import { Ticket } from '@/account/ticket';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Choose a new password');

export default async function ResetPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  return (
    <Ticket
      kicker="Locked out"
      title="Choose a new password"
      deck="This signs out every device, and revokes your personal tokens."
    >
      <ResetForm token={(await params).token} />
    </Ticket>
  );
}
