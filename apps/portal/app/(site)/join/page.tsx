import { InviteCodeForm } from '@/account/invite-code-form';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { readSearch, type RouteProps, withSearch } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Join a league');

export default async function InviteCodePage(props: RouteProps): Promise<ReactNode> {
  const { code: typed, next } = await readSearch(props);
  // A whole link, pasted, ends in the code.
  const code = typed?.trim().split('/').findLast(Boolean);
  if (code) redirect(withSearch(`/join/${encodeURIComponent(code)}`, { next }));
  return (
    <Ticket kicker="Players’ entrance" title="Join a league" deck="Its organizer has the invite code.">
      <InviteCodeForm next={next} />
    </Ticket>
  );
}
