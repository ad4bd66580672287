import type { ReactNode } from 'react';
import { ResetForm } from '@/account/session-forms';
import { SpentAccountLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ResetLinkQuery } from '@/generated/graphql';
import { localPath, readSearch, type RouteProps, withSearch } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Choose a new password');

export default async function ResetPage(props: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params;
  const { next } = await readSearch(props);
  if (!(await query(ResetLinkQuery, { token })).resetLinkWorks)
    return <SpentAccountLink href={withSearch('/reset', { next })} label="Get a new link" />;
  return (
    <Ticket
      kicker="Locked out"
      title="Choose a new password"
      deck="This signs out every device, and revokes your personal tokens."
    >
      <ResetForm token={token} next={localPath(next, '/account?done=reset')} />
    </Ticket>
  );
}
