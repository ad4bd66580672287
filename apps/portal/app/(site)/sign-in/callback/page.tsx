import type { ReactNode } from 'react';
import { SingleSignOnReturn } from '@/account/single-sign-on';
import { Ticket } from '@/account/ticket';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Single sign-on');

export default function CallbackPage(): ReactNode {
  return (
    <Ticket kicker="Players’ entrance" title="Single sign-on">
      <SingleSignOnReturn />
    </Ticket>
  );
}
